#pragma once

#include "run.h"
#include "timetable.h"

#include <QMap>

namespace carillon {

enum class Language { Shell, Python, Python2, Node, Php, PowerShell, Groovy };
template<>
inline constexpr auto enumNames<Language> =
    std::to_array<const char *>({"shell", "python", "python2", "node", "php", "powershell", "groovy"});

enum class Route { First, Last, RoundRobin, Random, Hash, Lfu, Lru, Failover, Busyover, Broadcast };
template<>
inline constexpr auto enumNames<Route> = std::to_array<const char *>(
    {"first", "last", "round-robin", "random", "hash", "lfu", "lru", "failover", "busyover", "broadcast"});

/// What a fire does when its job is busy.
enum class Overlap { Queue, Skip, Replace };
template<>
inline constexpr auto enumNames<Overlap> = std::to_array<const char *>({"queue", "skip", "replace"});

/// What becomes of due times that are later than the job's grace.
enum class Misfire { Skip, Once, All };
template<>
inline constexpr auto enumNames<Misfire> = std::to_array<const char *>({"skip", "once", "all"});

inline constexpr QLatin1StringView commandHandlerName("commandJobHandler");
inline constexpr QLatin1StringView httpHandlerName("httpJobHandler");

/// As long as one timer can run.
inline constexpr Duration longestTimeout = 24 * 24h;
inline constexpr int mostRetries = 100;
inline constexpr Duration shortestRetention = 1h;

struct Script
{
    Language language = Language::Shell;
    QString source;

    bool operator==(const Script &) const = default;
};

enum class ParentOutcome { Success, Failure, Either };
template<>
inline constexpr auto enumNames<ParentOutcome> = std::to_array<const char *>({"success", "failure", "either"});

enum class ParentsNeeded { All, Any };
template<>
inline constexpr auto enumNames<ParentsNeeded> = std::to_array<const char *>({"all", "any"});

/// The parents that a job waits for.
struct Dependency
{
    static constexpr int mostJobs = 100;

    QStringList jobs; ///< Each "group/name", or a name in this job's group.
    ParentsNeeded needs = ParentsNeeded::All;
    ParentOutcome on = ParentOutcome::Success;
    Duration wait = 24h; ///< For the others, from when the first has ended.

    bool isJoin() const { return needs == ParentsNeeded::All && jobs.size() > 1; }
    bool isMetBy(RunState outcome) const;
    bool operator==(const Dependency &) const = default;
};

/// What a job adds to the alarms of its group.
struct AlarmRules
{
    QStringList channels;
    Duration longerThan{}; ///< 0: no limit
    /// With cron, a success is due between each two of its times; with `every`, that long after the last.
    Schedule successBy;

    bool operator==(const AlarmRules &) const = default;
};

/// A job as its author defines it. It runs either a script or a named handler.
struct JobSpec
{
    QString name;
    QString group;
    QString title;
    QString owner;
    QStringList emails;
    QStringList labels;

    Schedule schedule;
    Window window;
    Misfire misfire = Misfire::Skip;
    Duration grace = 60s;

    std::optional<Script> script;
    QString handler;
    QString param;
    bool paramTemplate = false;
    QMap<QString, QString> env;
    QString workdir;

    Route route = Route::First;
    Overlap overlap = Overlap::Queue;
    int concurrency = 0; ///< 0: unlimited
    Duration timeout{};  ///< 0: none
    int retries = 0;
    Duration backoff = 2s;
    bool retryUnconfirmed = false; ///< Also retry a run that may have started without the admin hearing of it.
    QStringList children;          ///< Each "group/name", or a name in this job's group.

    Dependency after;
    AlarmRules alarms;
    std::optional<Duration> retention; ///< None: the admin's

    /// "group/name"
    QString fullName() const;
    /// The title or, if there is none, the name.
    const QString &label() const { return title.isEmpty() ? name : title; }
    QStringList fullNamesOfChildren() const;
    QStringList fullNamesOfParents() const;
    Timetable timetable(const Calendars &calendars) const { return {schedule, window, calendars}; }
    /// That of its cron, or its own. None if it has no use for one.
    std::optional<TimeZone> zone() const;
    /// How long after its due time a scheduled fire starts.
    Duration jitterOffset() const
    {
        return window.jitter > 0ms ? carillon::jitterOffset(fullName(), window.jitter) : 0ms;
    }
    /// Without what can be large: the script's source, the parameter and the environment.
    JobSpec brief() const;

    bool operator==(const JobSpec &) const = default;
};

/// One saved state of a job. It never changes, so a fire can go on with the one that it started with.
struct JobRevision
{
    int number = 0;
    Instant savedAt;
    Instant scriptSavedAt; ///< Moves only when the script does.
    QString note;
    JobSpec spec;

    bool operator==(const JobRevision &) const = default;
};

/// How a job's fires have been ending. A success ends it, and so does stopping the job.
struct Trouble
{
    RunState state = RunState::Failed;
    Instant since;

    bool operator==(const Trouble &) const = default;
};

/// A job as a client sees it.
struct Job
{
    JobId id;
    JobSpec spec;
    bool enabled = true;
    qint64 version = 0; ///< Counts every change, starts and stops included.
    int revision = 0;
    std::optional<Instant> nextFire; ///< With its jitter
    std::optional<Trouble> trouble;
    bool awaitsCutOver = false; ///< It is stopped here, and was on in XXL-JOB.

    /// `nextFire`, or once that has passed, the one that follows from it.
    std::optional<Instant> fireAfter(Instant time, const Calendars &calendars) const;

    bool operator==(const Job &) const = default;
};

} // namespace carillon
