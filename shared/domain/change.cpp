#include "change.h"

namespace carillon {

void Change::merge(const Change &later)
{
    number = std::max(number, later.number);
    groups.unite(later.groups);
    jobs.unite(later.jobs);
    runs.unite(later.runs);
    isAudited |= later.isAudited;
    hasAlarms |= later.hasAlarms;
    hasPlans |= later.hasPlans;
}

Change FeedEntry::seenWith(const Rights &rights) const
{
    std::vector<qint64> groups;
    std::vector<IdSet::Range> jobs;
    std::vector<IdSet::Range> runs;
    bool hasAlarms = false;
    bool hasPlans = false;
    for (const InGroup &part : parts) {
        if (!rights.allows(Role::Viewer, part.group))
            continue;
        hasAlarms |= part.hasAlarms;
        hasPlans |= part.hasPlans;
        if (part.isGroupChanged)
            groups.push_back(part.group.value);
        jobs.append_range(part.jobs.ranges());
        runs.append_range(part.runs.ranges());
    }
    return {number,
            IdSet::of(groups),
            IdSet(std::move(jobs)),
            IdSet(std::move(runs)),
            isAudited && rights.isAdministrator(),
            hasAlarms,
            hasPlans};
}

bool FeedEntry::touches(RunId run) const
{
    return std::ranges::any_of(parts, [run](const InGroup &part) { return part.runs.contains(run.value); });
}

} // namespace carillon
