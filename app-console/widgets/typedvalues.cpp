#include "typedvalues.h"

#include "timetext.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace carillon {

Result<Duration> optionalDurationIn(const QLineEdit &edit)
{
    return edit.text().trimmed().isEmpty() ? 0ms : parseDuration(edit.text());
}

QString optionalDurationText(Duration duration)
{
    return duration > 0ms ? formatDuration(duration) : QString();
}

QStringList wordsIn(const QString &text)
{
    static const QRegularExpression between(R"([\s,;\x{FF0C}\x{FF1B}]+)");
    return text.split(between, Qt::SkipEmptyParts);
}

} // namespace carillon
