#pragma once

#include "enumnames.h"
#include "logcache.h"

#include <QCoreApplication>
#include <QTextLayout>

namespace carillon {

enum class LogEncoding { Utf8, Gb18030 };
template<>
inline constexpr auto enumNames<LogEncoding> = std::to_array<const char *>({"UTF-8", "GB18030"});

/// A line as a terminal would leave it: with its ANSI colours, and of a progress line only the last state.
struct LogLine
{
    Q_DECLARE_TR_FUNCTIONS(carillon::LogLine)

public:
    /// Of a longer line only the start is shown.
    static constexpr qint64 longestShown = 4096;

    static LogLine read(const LogCache &cache, qint64 line, LogEncoding encoding, qint64 longest = longestShown);
    /// Colours that `before` has turned on, and not off, still hold.
    static LogLine parse(const QString &before, const QString &raw);

    QString text;
    QList<QTextLayout::FormatRange> formats;
};

/// For any thread.
QString decodeLog(const QByteArray &bytes, LogEncoding encoding);
QString withoutEscapes(QString text);

} // namespace carillon
