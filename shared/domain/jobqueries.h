#pragma once

#include "runstates.h"

// Questions about jobs, and the answers that are no jobs.

namespace carillon {

enum class JobState { On, Off, Failing, Missed, Running };
template<>
inline constexpr auto enumNames<JobState> = std::to_array<const char *>({"on", "off", "failing", "missed", "running"});

enum class JobOrder { Name, Id, State, NextFire, Trouble, Owner, Handler };
template<>
inline constexpr auto enumNames<JobOrder> =
    std::to_array<const char *>({"name", "id", "state", "next-fire", "trouble", "owner", "handler"});

struct JobFilter
{
    QString group;
    QString name;
    QString search;  ///< Words, each a part of "group/name", the title or the owner.
    QString owner;   ///< A part of it.
    QString handler; ///< A part of it, or of the name of the script's language.
    std::optional<JobState> state;
    IdSet ids;
    QString letters; ///< In this order in what `search` looks at, with anything between them.
    QString title;   ///< A part of it or, if there is none, of the name.
    QString labels;  ///< A comma list, of which any will do.

    bool operator==(const JobFilter &) const = default;
};

template<>
inline constexpr auto jsonFields<JobFilter> = std::tuple{
    sparseField("group", &JobFilter::group),     sparseField("name", &JobFilter::name),
    sparseField("search", &JobFilter::search),   sparseField("owner", &JobFilter::owner),
    sparseField("handler", &JobFilter::handler), sparseField("state", &JobFilter::state),
    sparseField("ids", &JobFilter::ids),         sparseField("letters", &JobFilter::letters),
    sparseField("title", &JobFilter::title),     sparseField("labels", &JobFilter::labels),
};

struct JobQuery
{
    JobFilter filter;
    JobOrder order = JobOrder::Name;
    bool isReversed = false;
    bool isBrief = false; ///< Without what can be large: the script's source, the parameter and the environment.
    QString cursor;
    int limit = 100;
};

template<>
inline constexpr auto jsonFields<JobQuery> = std::tuple{
    embeddedFields(&JobQuery::filter),
    sparseField("sort", &JobQuery::order),
    sparseField("reverse", &JobQuery::isReversed),
    sparseField("brief", &JobQuery::isBrief),
    sparseField("cursor", &JobQuery::cursor),
    field("limit", &JobQuery::limit),
};

/// How many of a group's jobs pass a filter.
struct JobCounts
{
    GroupId group;
    qint64 all = 0;
    qint64 on = 0;
    qint64 failing = 0;
    qint64 missed = 0;
    qint64 running = 0;

    qint64 in(std::optional<JobState> state) const
    {
        return state ? std::array{on, all - on, failing, missed, running}[size_t(*state)] : all;
    }
    bool operator==(const JobCounts &) const = default;
};

template<>
inline constexpr auto jsonFields<JobCounts> = std::tuple{
    requiredField("groupId", &JobCounts::group),
    field("all", &JobCounts::all),
    field("on", &JobCounts::on),
    field("failing", &JobCounts::failing),
    field("missed", &JobCounts::missed),
    field("running", &JobCounts::running),
};

struct RecentQuery
{
    static constexpr int mostJobs = 200;

    IdSet jobs;
    int limit = 10; ///< Of fires a job
};

template<>
inline constexpr auto jsonFields<RecentQuery> =
    std::tuple{requiredField("jobs", &RecentQuery::jobs), field("limit", &RecentQuery::limit)};

struct RecentFires
{
    JobId job;
    std::vector<RunState> states; ///< Newest first

    bool operator==(const RecentFires &) const = default;
};

template<>
inline constexpr auto jsonFields<RecentFires> =
    std::tuple{requiredField("jobId", &RecentFires::job), field("states", &RecentFires::states)};

/// Revisions come newest first.
struct RevisionQuery
{
    QString cursor;
    int limit = 30;
};

template<>
inline constexpr auto jsonFields<RevisionQuery> =
    std::tuple{sparseField("cursor", &RevisionQuery::cursor), field("limit", &RevisionQuery::limit)};

} // namespace carillon
