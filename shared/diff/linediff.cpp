#include "linediff.h"

#include "yamlwriter.h"

#include <QJsonDocument>

#include <dtl/dtl.hpp>

namespace carillon {

namespace {

QStringList linesOf(const QString &text)
{
    QStringList lines = text.split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

/// Numbers compare faster than lines.
std::vector<qsizetype> numbered(const QStringList &lines, QHash<QString, qsizetype> &numbers)
{
    std::vector<qsizetype> sequence;
    for (const QString &line : lines) {
        const qsizetype number = numbers.value(line, numbers.size());
        numbers.insert(line, number);
        sequence.push_back(number);
    }
    return sequence;
}

} // namespace

std::vector<DiffRow> diffLines(const QString &left, const QString &right)
{
    const QStringList leftLines = linesOf(left);
    const QStringList rightLines = linesOf(right);
    QHash<QString, qsizetype> numbers;
    const std::vector<qsizetype> leftSequence = numbered(leftLines, numbers);
    dtl::Diff<qsizetype> diff(leftSequence, numbered(rightLines, numbers));
    diff.compose();

    // Within a stretch of changes each side fills its own rows from the top.
    std::vector<DiffRow> rows;
    size_t leftRow = 0;
    size_t rightRow = 0;
    int leftNumber = 0;
    int rightNumber = 0;
    for (const auto &[line, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_COMMON)
            leftRow = rightRow = rows.size();
        rows.resize(std::max(rows.size(), (edit.type == dtl::SES_ADD ? rightRow : leftRow) + 1));
        if (edit.type != dtl::SES_ADD) {
            rows[leftRow].left = leftLines[leftNumber];
            rows[leftRow++].leftNumber = ++leftNumber;
        }
        if (edit.type != dtl::SES_DELETE) {
            rows[rightRow].right = rightLines[rightNumber];
            rows[rightRow++].rightNumber = ++rightNumber;
        }
    }
    return rows;
}

QString comparableText(const JsonText &fields)
{
    QJsonObject object = QJsonDocument::fromJson(fields.text).object();
    QJsonObject script = object.value("script").toObject();
    const QJsonValue source = script.take("source");
    if (source.isString())
        object.insert("script", script);
    const QString yaml = object.isEmpty() ? QString() : QString::fromUtf8(yamlOfJson(QJsonDocument(object).toJson()));
    return source.isString() ? source.toString() + "\n---\n" + yaml : yaml;
}

} // namespace carillon
