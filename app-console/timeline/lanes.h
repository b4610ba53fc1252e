#pragma once

#include "group.h"
#include "job.h"
#include "runstates.h"
#include "totals.h"

// What the timeline draws, worked out from the admin's answers. For any thread.

namespace carillon {

struct Mark
{
    Instant from;
    Instant to;
    RunState state = RunState::Pending; ///< The gravest among its runs. Pending for what is to come.
    qint64 count = 1;
    std::optional<RunId> run;
    qint64 troubled = 0; ///< Of a sum: how many failed or were missed.
    qint64 coming = 0;   ///< Of a sum: how many have not started.
};

struct Lane
{
    QString name;
    std::optional<JobId> job; ///< None for a group
    std::vector<Mark> marks;
};

struct TimelineContent
{
    std::vector<Mark> density;
    std::vector<Lane> lanes;
    /// The lanes lack the runs before this, since there were too many.
    std::optional<Instant> incompleteBefore;
    bool hasMoreLanes = false;
};

/// Covers the stretch in about 150 steps of a round length.
TotalsQuery stepsOver(Instant from, Instant to);

/// One mark for each step that has runs or coming fires; with a group, only its own.
std::vector<Mark> marksOf(const std::vector<RunTotal> &totals, Duration step, std::optional<GroupId> group);
std::vector<Lane> lanesOfGroups(const std::vector<Group> &groups, const std::vector<RunTotal> &totals, Duration step);
std::vector<Lane> lanesOfJobs(const std::vector<Job> &jobs, const std::vector<Run> &runs, const TotalsQuery &stretch,
                              Instant now, const Calendars &calendars);

} // namespace carillon
