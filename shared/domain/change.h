#pragma once

#include "rights.h"

namespace carillon {

/// What a client has to fetch again.
struct Change
{
    qint64 number = 0;
    IdSet groups;
    IdSet jobs;
    IdSet runs;
    bool isAudited = false; ///< The audit has a new entry, as it has with each change of a user or token.
    bool hasAlarms = false; ///< An alarm or a silence has come or changed.
    bool hasPlans = false;  ///< A calendar, a freeze or a backfill has.

    bool isEmpty() const
    {
        return groups.isEmpty() && jobs.isEmpty() && runs.isEmpty() && !isAudited && !hasAlarms && !hasPlans;
    }
    /// Takes in a later change.
    void merge(const Change &later);

    bool operator==(const Change &) const = default;
};

template<>
inline constexpr auto jsonFields<Change> =
    std::tuple{field("number", &Change::number),         sparseField("groups", &Change::groups),
               sparseField("jobs", &Change::jobs),       sparseField("runs", &Change::runs),
               sparseField("audit", &Change::isAudited), sparseField("alarms", &Change::hasAlarms),
               sparseField("plans", &Change::hasPlans)};

/// One entry of the change feed: what one transaction touched, by group, so that each client hears only of its own.
struct FeedEntry
{
    struct InGroup
    {
        GroupId group;
        bool isGroupChanged = false;
        IdSet jobs;
        IdSet runs;
        bool hasAlarms = false;
        bool hasPlans = false;
    };

    qint64 number = 0;
    std::vector<InGroup> parts;
    bool isAudited = false;
    bool changesAccess = false;
    qint64 count = 1; ///< The changes that it stands for, up to `number`. None if what has changed is not known.

    static FeedEntry ofUnknownChanges(qint64 number) { return {.number = number, .changesAccess = true, .count = 0}; }

    Change seenWith(const Rights &rights) const;
    bool touches(RunId run) const;
};

template<>
inline constexpr auto jsonFields<FeedEntry::InGroup> = std::tuple{
    requiredField("group", &FeedEntry::InGroup::group),    sparseField("changed", &FeedEntry::InGroup::isGroupChanged),
    sparseField("jobs", &FeedEntry::InGroup::jobs),        sparseField("runs", &FeedEntry::InGroup::runs),
    sparseField("alarms", &FeedEntry::InGroup::hasAlarms), sparseField("plans", &FeedEntry::InGroup::hasPlans)};

} // namespace carillon
