#pragma once

#include "group.h"
#include "jobjson.h"

// What a client can ask to have changed.

namespace carillon {

struct JobDraft
{
    JobSpec spec;
    std::optional<bool> enabled; ///< Left out: true for a new job, unchanged for an existing one.

    bool operator==(const JobDraft &) const = default;
};

template<>
inline constexpr auto jsonFields<JobDraft> =
    std::tuple{embeddedFields(&JobDraft::spec), sparseField("enabled", &JobDraft::enabled)};

/// The content of a job file.
struct JobSet
{
    std::vector<GroupSpec> groups;
    std::vector<JobDraft> jobs;
    QString note;       ///< Kept with each revision that results.
    QString basis;      ///< From a preview. The set is refused if a job or group in it has changed since.
    bool prune = false; ///< Also deletes the other jobs of the groups that the set names.
    std::vector<Calendar> calendars;
};

template<>
inline constexpr auto jsonFields<JobSet> =
    std::tuple{sparseField("groups", &JobSet::groups), sparseField("calendars", &JobSet::calendars),
               field("jobs", &JobSet::jobs),           sparseField("note", &JobSet::note),
               sparseField("basis", &JobSet::basis),   sparseField("prune", &JobSet::prune)};

struct ApplyTally
{
    int created = 0;
    int updated = 0;
    int unchanged = 0;
    int deleted = 0;

    bool operator==(const ApplyTally &) const = default;
};

template<>
inline constexpr auto jsonFields<ApplyTally> =
    std::tuple{field("created", &ApplyTally::created), field("updated", &ApplyTally::updated),
               field("unchanged", &ApplyTally::unchanged), sparseField("deleted", &ApplyTally::deleted)};

struct ApplyReport
{
    ApplyTally jobs;
    ApplyTally groups;
    ApplyTally calendars;
};

template<>
inline constexpr auto jsonFields<ApplyReport> =
    std::tuple{requiredField("jobs", &ApplyReport::jobs), requiredField("groups", &ApplyReport::groups),
               sparseField("calendars", &ApplyReport::calendars)};

/// A job or group as it is, if it exists, and as a job file would make it, unless it would go.
struct PlannedChange
{
    QString name; ///< A job's has a slash, and a calendar's starts with "calendar ".
    JsonText before;
    JsonText after;

    bool operator==(const PlannedChange &) const = default;
};

template<>
inline constexpr auto jsonFields<PlannedChange> =
    std::tuple{requiredField("name", &PlannedChange::name), sparseField("before", &PlannedChange::before),
               sparseField("after", &PlannedChange::after)};

struct ApplyPreview
{
    static constexpr size_t mostChanges = 1000;
    static constexpr qsizetype mostBytes = qsizetype(8) << 20;

    ApplyReport report;
    std::vector<PlannedChange> changes; ///< The first ones; the report counts all.
    QString basis;
};

template<>
inline constexpr auto jsonFields<ApplyPreview> =
    std::tuple{embeddedFields(&ApplyPreview::report), field("changes", &ApplyPreview::changes),
               field("basis", &ApplyPreview::basis)};

/// Refused if the name is taken.
struct NewJob
{
    JobDraft draft;
    QString note;
};

template<>
inline constexpr auto jsonFields<NewJob> =
    std::tuple{embeddedFields(&NewJob::draft), sparseField("note", &NewJob::note)};

/// Replaces one job, unless someone else has changed it since `version`.
struct JobUpdate
{
    JobDraft draft;
    qint64 version = 0;
    QString note;
};

template<>
inline constexpr auto jsonFields<JobUpdate> =
    std::tuple{embeddedFields(&JobUpdate::draft), requiredField("version", &JobUpdate::version),
               sparseField("note", &JobUpdate::note)};

/// Saves the script of an earlier revision as a new one.
struct ScriptRestore
{
    int revision = 0;
    QString note;
};

template<>
inline constexpr auto jsonFields<ScriptRestore> =
    std::tuple{requiredField("revision", &ScriptRestore::revision), sparseField("note", &ScriptRestore::note)};

struct RunRequest
{
    std::optional<QString> param;
    QString executor;
    bool ignoresFreeze = false;
};

template<>
inline constexpr auto jsonFields<RunRequest> =
    std::tuple{sparseField("param", &RunRequest::param), sparseField("executor", &RunRequest::executor),
               sparseField("ignoreFreeze", &RunRequest::ignoresFreeze)};

struct RerunRequest
{
    bool takesFailedShardsOnly = false;
    bool ignoresFreeze = false;
};
template<>
inline constexpr auto jsonFields<RerunRequest> =
    std::tuple{sparseField("failedShards", &RerunRequest::takesFailedShardsOnly),
               sparseField("ignoreFreeze", &RerunRequest::ignoresFreeze)};

/// Has a fire count as succeeded, so that its flow goes on.
struct SuccessMark
{
    QString reason;
};
template<>
inline constexpr auto jsonFields<SuccessMark> = std::tuple{requiredField("reason", &SuccessMark::reason)};

struct CalendarName
{
    QString name;
};
template<>
inline constexpr auto jsonFields<CalendarName> = std::tuple{requiredField("name", &CalendarName::name)};

struct KillRequest
{
    bool wholeFire = false; ///< Also the fire's other shards and its waiting retries.
    bool force = false;     ///< Close it as lost at once, without waiting for the executor's word.
};

template<>
inline constexpr auto jsonFields<KillRequest> =
    std::tuple{field("wholeFire", &KillRequest::wholeFire), field("force", &KillRequest::force)};

struct KillTally
{
    int fires = 0;
};

template<>
inline constexpr auto jsonFields<KillTally> = std::tuple{field("fires", &KillTally::fires)};

/// Removes runs from the history: those due before a time, or all but the newest.
struct CleanUp
{
    std::optional<QString> group;
    std::optional<JobId> job;
    std::optional<Instant> before;
    std::optional<qint64> keep;
};

template<>
inline constexpr auto jsonFields<CleanUp> =
    std::tuple{sparseField("group", &CleanUp::group), sparseField("job", &CleanUp::job),
               sparseField("before", &CleanUp::before), sparseField("keep", &CleanUp::keep)};

struct CleanUpTally
{
    qint64 runs = 0;
};

template<>
inline constexpr auto jsonFields<CleanUpTally> = std::tuple{field("runs", &CleanUpTally::runs)};

/// Replaces a group's title and addresses, unless someone else has changed them since `version`.
struct GroupUpdate
{
    QString title;
    QStringList addresses;
    qint64 version = 0;
};

template<>
inline constexpr auto jsonFields<GroupUpdate> =
    std::tuple{field("title", &GroupUpdate::title), field("addresses", &GroupUpdate::addresses),
               requiredField("version", &GroupUpdate::version)};

struct DrainRequest
{
    QString address;
    bool drained = true;
};

template<>
inline constexpr auto jsonFields<DrainRequest> =
    std::tuple{requiredField("address", &DrainRequest::address), field("drained", &DrainRequest::drained)};

} // namespace carillon
