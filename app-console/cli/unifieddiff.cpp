#include "unifieddiff.h"

#include "linediff.h"

namespace carillon {

namespace {

constexpr qsizetype contextLines = 3;

} // namespace

QStringList unifiedDiff(const QString &before, const QString &after)
{
    const std::vector<DiffRow> rows = diffLines(before, after);
    QStringList lines;
    QStringList added;
    bool isAfterGap = true;
    for (qsizetype index = 0; index < std::ssize(rows); ++index) {
        const DiffRow &row = rows[index];
        if (!row.isChanged())
            lines += std::exchange(added, {});
        const auto first = rows.begin() + std::max<qsizetype>(index - contextLines, 0);
        const auto last = rows.begin() + std::min<qsizetype>(index + contextLines + 1, std::ssize(rows));
        const bool isShown = std::any_of(first, last, std::mem_fn(&DiffRow::isChanged));
        if (std::exchange(isAfterGap, !isShown) && isShown)
            lines.append("@@");
        if (isShown && row.leftNumber > 0)
            lines.append((row.isChanged() ? u'-' : u' ') + row.left);
        if (row.isChanged() && row.rightNumber > 0)
            added.append(u'+' + row.right);
    }
    return lines + added;
}

} // namespace carillon
