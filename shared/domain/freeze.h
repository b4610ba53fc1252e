#pragma once

#include "jobjson.h"

namespace carillon {

using FreezeId = Id<struct FreezeTag>;

/// The jobs that are in any of the groups and have any of the labels. An empty list narrows nothing.
struct JobScope
{
    QStringList groups;
    QStringList labels;
    QStringList exceptJobs; ///< Each "group/name"
    QStringList exceptLabels;

    bool contains(const JobSpec &job) const;
    bool operator==(const JobScope &) const = default;
};
template<>
inline constexpr auto jsonFields<JobScope> =
    std::tuple{sparseField("groups", &JobScope::groups), sparseField("labels", &JobScope::labels),
               sparseField("exceptJobs", &JobScope::exceptJobs), sparseField("exceptLabels", &JobScope::exceptLabels)};

Result<> checkScope(const JobScope &scope);

struct NewFreeze
{
    static constexpr Duration longest = 90 * 24h;

    JobScope scope;
    QString reason;
    std::optional<Instant> from; ///< At once if there is none.
    Duration duration{};
    Misfire onThaw = Misfire::Once; ///< What becomes of each job's held fires.
};
template<>
inline constexpr auto jsonFields<NewFreeze> =
    std::tuple{embeddedFields(&NewFreeze::scope), requiredField("reason", &NewFreeze::reason),
               sparseField("from", &NewFreeze::from), requiredField("duration", &NewFreeze::duration),
               field("onThaw", &NewFreeze::onThaw)};

struct Freeze
{
    FreezeId id;
    JobScope scope;
    QString reason;
    Instant from;
    Instant until; ///< Moved up by a thaw.
    Misfire onThaw = Misfire::Once;
    QString user;

    bool holdsAt(Instant time) const { return from <= time && time < until; }
    bool operator==(const Freeze &) const = default;
};
template<>
inline constexpr auto jsonFields<Freeze> =
    std::tuple{requiredField("id", &Freeze::id), embeddedFields(&Freeze::scope), field("reason", &Freeze::reason),
               field("from", &Freeze::from),     field("until", &Freeze::until), field("onThaw", &Freeze::onThaw),
               field("user", &Freeze::user)};

/// A freeze that has not ended, as a client sees it.
struct FreezeStatus
{
    Freeze freeze;
    bool hasBegun = false;
    qint64 heldFires = 0;
    qint64 runningFires = 0; ///< Those in its scope that have started and not settled.

    bool operator==(const FreezeStatus &) const = default;
};
template<>
inline constexpr auto jsonFields<FreezeStatus> =
    std::tuple{embeddedFields(&FreezeStatus::freeze), field("begun", &FreezeStatus::hasBegun),
               field("held", &FreezeStatus::heldFires), field("running", &FreezeStatus::runningFires)};

struct Thaw
{
    std::optional<Misfire> onThaw; ///< In place of the freeze's own.
};
template<>
inline constexpr auto jsonFields<Thaw> = std::tuple{sparseField("onThaw", &Thaw::onThaw)};

enum class BulkAction { Start, Stop, Kill };
template<>
inline constexpr auto enumNames<BulkAction> = std::to_array<const char *>({"start", "stop", "kill"});

struct BulkRequest
{
    BulkAction action = BulkAction::Start;
    JobScope scope;
};
template<>
inline constexpr auto jsonFields<BulkRequest> =
    std::tuple{requiredField("action", &BulkRequest::action), embeddedFields(&BulkRequest::scope)};

struct BulkTally
{
    int jobs = 0;
    int changed = 0;
};
template<>
inline constexpr auto jsonFields<BulkTally> =
    std::tuple{field("jobs", &BulkTally::jobs), field("changed", &BulkTally::changed)};

} // namespace carillon
