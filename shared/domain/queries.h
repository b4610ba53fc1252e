#pragma once

#include "runstates.h"

namespace carillon {

inline constexpr int largestPage = 1000;

template<class T>
struct Page
{
    std::vector<T> items;
    QString next; ///< The cursor of the following page; empty on the last one.
};

template<class T>
inline constexpr auto jsonFields<Page<T>> =
    std::tuple{requiredField("items", &Page<T>::items), sparseField("next", &Page<T>::next)};

/// A list that needs no further page.
template<class T>
Result<Page<T>> asPage(Result<std::vector<T>> items)
{
    return items ? Result<Page<T>>(Page<T>{std::move(*items)}) : items.error();
}

/// Runs come newest first.
struct RunQuery
{
    std::optional<JobId> job;
    QString jobName; ///< "group/name", or a name in any group.
    QString group;
    std::optional<RunId> fire;
    std::optional<RunId> parent;
    RunStates states;
    std::optional<Cause> cause;
    std::optional<Instant> from; ///< Of the due time
    std::optional<Instant> to;
    IdSet ids;
    QString cursor;
    int limit = 100;

    /// The cursor of a page that starts with this run, or with the next older one.
    static QString cursorAt(RunId run) { return QString::number(run.value + 1); }
    bool operator==(const RunQuery &) const = default;
};

template<>
inline constexpr auto jsonFields<RunQuery> = std::tuple{
    sparseField("job", &RunQuery::job),       sparseField("jobName", &RunQuery::jobName),
    sparseField("group", &RunQuery::group),   sparseField("fire", &RunQuery::fire),
    sparseField("parent", &RunQuery::parent), sparseField("state", &RunQuery::states),
    sparseField("cause", &RunQuery::cause),   sparseField("from", &RunQuery::from),
    sparseField("to", &RunQuery::to),         sparseField("ids", &RunQuery::ids),
    sparseField("cursor", &RunQuery::cursor), field("limit", &RunQuery::limit),
};

struct LogQuery
{
    static constexpr qint64 largestChunk = qint64(1) << 20;

    qint64 offset = 0; ///< In bytes. A negative one counts back from the end.
    qint64 limit = largestChunk;

    /// Where the range starts in a log of this size.
    qint64 startIn(qint64 size) const { return offset < 0 ? std::max<qint64>(size + offset, 0) : offset; }
};

template<>
inline constexpr auto jsonFields<LogQuery> =
    std::tuple{field("offset", &LogQuery::offset), field("limit", &LogQuery::limit)};

struct LogStreamQuery
{
    qint64 offset = 0;  ///< As in LogQuery.
    bool follow = true; ///< Until the run has ended; otherwise only what there is now.
};

template<>
inline constexpr auto jsonFields<LogStreamQuery> =
    std::tuple{field("offset", &LogStreamQuery::offset), field("follow", &LogStreamQuery::follow)};

struct LogChunk
{
    qint64 offset = 0;
    QByteArray bytes;
    qint64 size = 0;       ///< Of the whole log so far.
    bool complete = false; ///< The log will not grow.

    qint64 end() const { return offset + bytes.size(); }
};

} // namespace carillon
