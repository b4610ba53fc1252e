#pragma once

#include "group.h"
#include "jobjson.h"

// What a client can ask to have changed.

namespace carillon {

struct JobDraft
{
    JobSpec spec;
    std::optional<bool> enabled; ///< Left out: true for a new job, unchanged for an existing one.
};

template<>
inline constexpr auto jsonFields<JobDraft> =
    std::tuple{embeddedFields(&JobDraft::spec), sparseField("enabled", &JobDraft::enabled)};

/// The content of a job file.
struct JobSet
{
    std::vector<GroupSpec> groups;
    std::vector<JobDraft> jobs;
    QString note; ///< Kept with each revision that results.
};

template<>
inline constexpr auto jsonFields<JobSet> =
    std::tuple{field("groups", &JobSet::groups), field("jobs", &JobSet::jobs), sparseField("note", &JobSet::note)};

struct ApplyTally
{
    int created = 0;
    int updated = 0;
    int unchanged = 0;

    bool operator==(const ApplyTally &) const = default;
};

template<>
inline constexpr auto jsonFields<ApplyTally> =
    std::tuple{field("created", &ApplyTally::created), field("updated", &ApplyTally::updated),
               field("unchanged", &ApplyTally::unchanged)};

struct ApplyReport
{
    ApplyTally jobs;
    ApplyTally groups;
};

template<>
inline constexpr auto jsonFields<ApplyReport> =
    std::tuple{requiredField("jobs", &ApplyReport::jobs), requiredField("groups", &ApplyReport::groups)};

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
};

template<>
inline constexpr auto jsonFields<RunRequest> =
    std::tuple{sparseField("param", &RunRequest::param), sparseField("executor", &RunRequest::executor)};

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

struct DrainRequest
{
    QString address;
    bool drained = true;
};

template<>
inline constexpr auto jsonFields<DrainRequest> =
    std::tuple{requiredField("address", &DrainRequest::address), field("drained", &DrainRequest::drained)};

} // namespace carillon
