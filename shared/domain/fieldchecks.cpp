#include "fieldchecks.h"

#include "text.h"
#include "timetext.h"

#include <QSet>

namespace carillon {

namespace {

constexpr qsizetype longestList = 1000;

} // namespace

Result<> firstFault(std::initializer_list<FieldCheck> checks)
{
    for (const auto &[key, check] : checks) {
        if (!check)
            return check.error().within(key);
    }
    return {};
}

Result<> checkLine(const QString &text, qsizetype longest)
{
    if (text.size() > longest)
        return Error::invalid(Problem::tr("has %1 characters; the limit is %2").arg(text.size()).arg(longest));
    if (printable(text) != text || !text.isValidUtf16())
        return Error::invalid(Problem::tr("must be one line, without control characters"));
    return {};
}

Result<> checkBlock(const QString &text, qsizetype largest)
{
    if (const qsizetype bytes = text.toUtf8().size(); bytes > largest)
        return Error::invalid(Problem::tr("has %1 bytes; the limit is %2").arg(bytes).arg(largest));
    if (text.contains(QChar::Null) || !text.isValidUtf16())
        return Error::invalid(Problem::tr("must be text, without NUL characters"));
    return {};
}

Result<> checkName(const QString &name, qsizetype longest)
{
    if (name.isEmpty())
        return Error::invalid(Problem::tr("must not be empty"));
    if (name.contains(u'/') || name.front().isSpace() || name.back().isSpace())
        return Error::invalid(Problem::tr("%1 must have no slash, and no space at either end").arg(quoted(name)));
    return checkLine(name, longest);
}

Result<> checkAtLeast(Duration duration, Duration least)
{
    return duration >= least ? Result<>()
                             : Error::invalid(Problem::tr("must be at least %1").arg(formatDuration(least)));
}

Result<> checkBetween(int number, int least, int most)
{
    if (number < least || number > most)
        return Error::invalid(Problem::tr("must be from %1 to %2").arg(least).arg(most));
    return {};
}

Result<> checkAtMostOf(const QStringList &list, qsizetype most)
{
    return list.size() > most
        ? Error::invalid(Problem::tr("has %1 entries; the limit is %2").arg(list.size()).arg(most))
        : Result<>();
}

Result<> checkDistinct(const QStringList &list, Result<> (*checkItem)(const QString &))
{
    if (const Result<> fits = checkAtMostOf(list, longestList); !fits)
        return fits;
    QSet<QString> seen;
    return checkEach(list, [&](const QString &item) -> Result<> {
        if (seen.contains(item))
            return listedTwice(item);
        seen.insert(item);
        return checkItem(item);
    });
}

} // namespace carillon
