#pragma once

#include "run.h"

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

/// Jobs come in order of group and name.
struct JobQuery
{
    QString group;
    QString name;
    QString search; ///< Part of "group/name", the title or the owner.
    IdSet ids;
    QString cursor;
    int limit = 100;
};

template<>
inline constexpr auto jsonFields<JobQuery> = std::tuple{
    sparseField("group", &JobQuery::group),   sparseField("name", &JobQuery::name),
    sparseField("search", &JobQuery::search), sparseField("ids", &JobQuery::ids),
    sparseField("cursor", &JobQuery::cursor), field("limit", &JobQuery::limit),
};

/// Runs come newest first.
struct RunQuery
{
    std::optional<JobId> job;
    std::optional<RunId> fire;
    std::optional<RunState> state;
    IdSet ids;
    QString cursor;
    int limit = 100;
};

template<>
inline constexpr auto jsonFields<RunQuery> = std::tuple{
    sparseField("job", &RunQuery::job),       sparseField("fire", &RunQuery::fire),
    sparseField("state", &RunQuery::state),   sparseField("ids", &RunQuery::ids),
    sparseField("cursor", &RunQuery::cursor), field("limit", &RunQuery::limit),
};

/// Revisions come newest first.
struct RevisionQuery
{
    QString cursor;
    int limit = 30;
};

template<>
inline constexpr auto jsonFields<RevisionQuery> =
    std::tuple{sparseField("cursor", &RevisionQuery::cursor), field("limit", &RevisionQuery::limit)};

struct TotalsQuery
{
    Instant from;
    Instant to;
};

template<>
inline constexpr auto jsonFields<TotalsQuery> =
    std::tuple{requiredField("from", &TotalsQuery::from), requiredField("to", &TotalsQuery::to)};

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
