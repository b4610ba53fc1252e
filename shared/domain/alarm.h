#pragma once

#include "jobjson.h"
#include "run.h"

namespace carillon {

using AlarmId = Id<struct AlarmTag>;
using SilenceId = Id<struct SilenceTag>;

// The database holds the numbers of these two enums: add values at the end only.

enum class AlarmKind {
    Failed,
    TimedOut,
    Lost,
    Missed,
    TooLong,
    NoSuccess,
    Recovered,
    ExecutorDown,
    ExecutorBack,
    Test
};
template<>
inline constexpr auto enumNames<AlarmKind> =
    std::to_array<const char *>({"failed", "timed-out", "lost", "missed", "too-long", "no-success", "recovered",
                                 "executor-down", "executor-back", "test"});

enum class AlarmState { Pending, Sent, Silenced, Undelivered };
template<>
inline constexpr auto enumNames<AlarmState> =
    std::to_array<const char *>({"pending", "sent", "silenced", "undelivered"});

/// What has happened, with all that a message needs, so that it outlives the job and the run.
struct AlarmEvent
{
    AlarmKind kind = AlarmKind::Failed;
    Instant at;
    GroupId groupId;
    QString group;
    std::optional<JobId> jobId;
    QString job; ///< "group/name"
    QString title;
    std::optional<RunId> run;
    std::optional<Instant> due;
    qint64 dueCount = 0; ///< Of a missed fire.
    int attempt = 0;
    std::optional<Reason> reason;
    QString executor;
    QString message;
    Duration limit{}; ///< The one that was passed.
    std::optional<Instant> deadline;

    bool isGoodNews() const
    {
        return kind == AlarmKind::Recovered || kind == AlarmKind::ExecutorBack || kind == AlarmKind::Test;
    }
    bool operator==(const AlarmEvent &) const = default;
};
template<>
inline constexpr auto jsonFields<AlarmEvent> = std::tuple{
    requiredField("kind", &AlarmEvent::kind),       field("at", &AlarmEvent::at),
    sparseField("groupId", &AlarmEvent::groupId),   sparseField("group", &AlarmEvent::group),
    sparseField("jobId", &AlarmEvent::jobId),       sparseField("job", &AlarmEvent::job),
    sparseField("title", &AlarmEvent::title),       sparseField("run", &AlarmEvent::run),
    sparseField("due", &AlarmEvent::due),           sparseField("count", &AlarmEvent::dueCount),
    sparseField("attempt", &AlarmEvent::attempt),   sparseField("reason", &AlarmEvent::reason),
    sparseField("executor", &AlarmEvent::executor), sparseField("message", &AlarmEvent::message),
    sparseField("limit", &AlarmEvent::limit),       sparseField("deadline", &AlarmEvent::deadline),
};

/// One event on its way to one channel or, by e-mail, to one address.
struct Alarm
{
    AlarmId id;
    AlarmEvent event;
    QString channel; ///< Empty for a job's own address while there is no e-mail channel.
    QString recipient;
    AlarmState state = AlarmState::Pending;
    int tries = 0;
    std::optional<Instant> sentAt;
    QString problem; ///< Why the last try failed.

    bool operator==(const Alarm &) const = default;
};
template<>
inline constexpr auto jsonFields<Alarm> = std::tuple{
    requiredField("id", &Alarm::id),       embeddedFields(&Alarm::event),
    field("channel", &Alarm::channel),     sparseField("recipient", &Alarm::recipient),
    field("state", &Alarm::state),         field("tries", &Alarm::tries),
    sparseField("sentAt", &Alarm::sentAt), sparseField("problem", &Alarm::problem),
};

/// Alarms come newest first.
struct AlarmQuery
{
    QString group;
    std::optional<JobId> job;
    QString channel;
    std::optional<AlarmState> state;
    QString cursor;
    int limit = 100;

    bool operator==(const AlarmQuery &) const = default;
};
template<>
inline constexpr auto jsonFields<AlarmQuery> = std::tuple{
    sparseField("group", &AlarmQuery::group),     sparseField("job", &AlarmQuery::job),
    sparseField("channel", &AlarmQuery::channel), sparseField("state", &AlarmQuery::state),
    sparseField("cursor", &AlarmQuery::cursor),   field("limit", &AlarmQuery::limit),
};

/// For one job, for one group, or with neither for everything.
struct NewSilence
{
    static constexpr Duration longest = 90 * 24h;

    QString group;
    std::optional<JobId> job;
    Duration duration{};
    QString reason;
};
template<>
inline constexpr auto jsonFields<NewSilence> =
    std::tuple{sparseField("group", &NewSilence::group), sparseField("job", &NewSilence::job),
               requiredField("duration", &NewSilence::duration), sparseField("reason", &NewSilence::reason)};

struct Silence
{
    SilenceId id;
    std::optional<GroupId> groupId;
    QString group;
    std::optional<JobId> jobId;
    QString job; ///< "group/name"
    Instant until;
    QString reason;
    QString user;

    bool covers(GroupId ofGroup, std::optional<JobId> ofJob, Instant time) const
    {
        return time < until && (!groupId || groupId == ofGroup) && (!jobId || jobId == ofJob);
    }
    bool operator==(const Silence &) const = default;
};
template<>
inline constexpr auto jsonFields<Silence> = std::tuple{
    requiredField("id", &Silence::id),     sparseField("groupId", &Silence::groupId),
    sparseField("group", &Silence::group), sparseField("jobId", &Silence::jobId),
    sparseField("job", &Silence::job),     field("until", &Silence::until),
    field("reason", &Silence::reason),     field("user", &Silence::user),
};

} // namespace carillon
