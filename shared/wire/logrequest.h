#pragma once

#include "queries.h"
#include "wiretypes.h"

namespace carillon {

/// The body of the stock `/log`.
struct LogLinesRequest
{
    RunKey run;
    EpochTime olderTimeKey;
    int firstLine = 1;
};

template<>
inline constexpr auto jsonFields<LogLinesRequest> =
    std::tuple{embeddedFields(&LogLinesRequest::run), field("logDateTim", &LogLinesRequest::olderTimeKey),
               field("fromLineNum", &LogLinesRequest::firstLine)};

/// A stock executor sends all the rest of a log at once; this much of a reply is read.
inline constexpr qint64 largestLogLines = qint64(16) << 20;

struct LogLines
{
    int firstLine = 1;
    int lastLine = 0; ///< Below `firstLine` if there is nothing new.
    QString text;
    bool isEnd = false;

    bool operator==(const LogLines &) const = default;
};

template<>
inline constexpr auto jsonFields<LogLines> =
    std::tuple{field("fromLineNum", &LogLines::firstLine), field("toLineNum", &LogLines::lastLine),
               field("logContent", &LogLines::text), field("isEnd", &LogLines::isEnd)};

/// The body of `/carillon/log`.
struct LogBytesRequest
{
    RunKey run;
    LogQuery range;
    Duration wait{}; ///< How long the reply may be held back while the run has nothing new.
};

template<>
inline constexpr auto jsonFields<LogBytesRequest> =
    std::tuple{embeddedFields(&LogBytesRequest::run), embeddedFields(&LogBytesRequest::range),
               field("wait", &LogBytesRequest::wait)};

/// The bytes as the body, and their place in the log as headers. Executor and admin answer in the same way.
HttpResponse toResponse(const LogChunk &chunk);
std::optional<LogChunk> logChunkOf(const HttpResponse &response);

} // namespace carillon
