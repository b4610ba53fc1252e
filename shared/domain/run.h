#pragma once

#include "clock.h"
#include "enumnames.h"
#include "id.h"
#include "json.h"

namespace carillon {

// The database holds the numbers of these three enums: add values at the end only.

enum class RunState { Pending, Running, Succeeded, Failed, TimedOut, Killed, Lost, Skipped, Missed };
template<>
inline constexpr auto enumNames<RunState> = std::to_array<const char *>(
    {"pending", "running", "succeeded", "failed", "timed-out", "killed", "lost", "skipped", "missed"});

enum class Cause { Schedule, Manual, Parent, Misfire, Rerun, Imported, Backfill };
template<>
inline constexpr auto enumNames<Cause> =
    std::to_array<const char *>({"schedule", "manual", "parent", "misfire", "rerun", "imported", "backfill"});

/// Why a run waits, never started, or ended as it did.
enum class Reason {
    NoExecutor,
    Probing,
    AllBusy,
    Concurrency,
    Backoff,
    CatchUp,
    ExecutorFull,
    OlderScript,
    Queued,
    Overlap,
    TooManyWaiting,
    JobStopped,
    TooLate,
    NotDelivered,
    LateResult,
    Refused,
    Operator,
    Replaced,
    ExecutorStopped,
    ExecutorGone,
    ExecutorRestarted,
    NoResult,
    Unconfirmed,
    Calendar,
    OutsideDates,
    Jitter,
    Frozen,
    Parents,
    ParentOutcome,
    ParentsLate,
    ShardDone,
    Marked,
    Cancelled,
};
template<>
inline constexpr auto enumNames<Reason> =
    std::to_array<const char *>({"no-executor",      "probing",          "all-busy",
                                 "concurrency",      "backoff",          "catch-up",
                                 "executor-full",    "older-script",     "queued",
                                 "overlap",          "too-many-waiting", "job-stopped",
                                 "too-late",         "not-delivered",    "late-result",
                                 "refused",          "operator",         "replaced",
                                 "executor-stopped", "executor-gone",    "executor-restarted",
                                 "no-result",        "unconfirmed",      "calendar",
                                 "outside-dates",    "jitter",           "frozen",
                                 "parents",          "parent-outcome",   "parents-late",
                                 "shard-done",       "marked",           "cancelled"});

/// True until a run has its final state.
bool isOpen(RunState state);

inline constexpr qsizetype longestResult = 4096;

/// What a fire has heard of one of its parents.
struct ParentFire
{
    QString job;               ///< "group/name"
    std::optional<RunId> fire; ///< None while it is awaited.
    std::optional<RunState> outcome;
    QString result;

    bool operator==(const ParentFire &) const = default;
};
template<>
inline constexpr auto jsonFields<ParentFire> =
    std::tuple{field("job", &ParentFire::job), sparseField("fire", &ParentFire::fire),
               sparseField("outcome", &ParentFire::outcome), sparseField("result", &ParentFire::result)};

/// One attempt of one shard of a fire. The first run of a fire also stands for the fire.
struct Run
{
    RunId id;
    RunId fire;
    RunId flow;                  ///< The fire from which this one descends through children; at the root, itself.
    std::optional<RunId> parent; ///< The fire whose end caused this one, or that it repeats.
    JobId job;
    QString jobName; ///< "group/name". Filled in for clients.
    GroupId group;
    int revision = 0;
    Cause cause = Cause::Schedule;

    Instant due;
    std::optional<Instant> lastDue; ///< With `dueCount`, for one record of many due times.
    qint64 dueCount = 1;
    int shard = 0;
    int shards = 1;
    int attempt = 1;
    std::optional<QString> param; ///< In place of the job's own.
    QString chosenExecutor;       ///< In place of the job's route.

    RunState state = RunState::Pending;
    std::optional<Reason> reason;
    std::optional<Instant> waitUntil; ///< The end of a back-off, or the deadline of a wait for an executor.
    std::optional<Reason> killReason;
    std::optional<RunState> outcome; ///< Of the whole fire. On its first run only, once every shard has ended.

    QString executor;
    QString executorStart; ///< A Carillon executor's start id; empty for a stock one.
    std::optional<Instant> sentAt;
    std::optional<Instant> startedAt;
    std::optional<Instant> endedAt;
    std::optional<int> progress; ///< Percent
    QString message;
    QString result; ///< What a script has written for its children.

    std::optional<Reason> waitedFor; ///< Before it was sent.
    std::optional<qint64> freeze;    ///< The id of the one that has held it.
    QString detail;                  ///< What its reason names: a calendar, the reason of a freeze, or a user.
    std::vector<ParentFire> parents; ///< On a fire's first run.

    /// Stored, and not yet given to an executor.
    bool isWaiting() const;
    /// Given to an executor, and not yet ended.
    bool isPlaced() const;
    /// It did not go out at its due time because it was not meant to.
    bool wasHeld() const { return waitedFor == Reason::Jitter || waitedFor == Reason::Frozen; }
    /// How long it took, or has taken by `now`. None if it has not started.
    std::optional<Duration> duration(Instant now) const;

    bool operator==(const Run &) const = default;
};

template<>
inline constexpr auto jsonFields<Run> = std::tuple{
    requiredField("id", &Run::id),
    field("job", &Run::jobName),
    field("jobId", &Run::job),
    field("groupId", &Run::group),
    field("revision", &Run::revision),
    field("fire", &Run::fire),
    field("flow", &Run::flow),
    sparseField("parent", &Run::parent),
    field("cause", &Run::cause),
    requiredField("state", &Run::state),
    field("reason", &Run::reason),
    sparseField("outcome", &Run::outcome),
    field("due", &Run::due),
    sparseField("lastDue", &Run::lastDue),
    field("count", &Run::dueCount),
    field("executor", &Run::executor),
    sparseField("chosenExecutor", &Run::chosenExecutor),
    field("shard", &Run::shard),
    field("shards", &Run::shards),
    field("attempt", &Run::attempt),
    sparseField("param", &Run::param),
    sparseField("waitUntil", &Run::waitUntil),
    sparseField("killReason", &Run::killReason),
    field("sentAt", &Run::sentAt),
    field("startedAt", &Run::startedAt),
    field("endedAt", &Run::endedAt),
    sparseField("progress", &Run::progress),
    field("message", &Run::message),
    sparseField("result", &Run::result),
    sparseField("waitedFor", &Run::waitedFor),
    sparseField("freeze", &Run::freeze),
    sparseField("detail", &Run::detail),
    sparseField("parents", &Run::parents),
};

} // namespace carillon
