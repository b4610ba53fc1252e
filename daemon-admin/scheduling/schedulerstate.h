#pragma once

#include "alarmbook.h"
#include "database.h"
#include "directory.h"
#include "ledger.h"
#include "planbook.h"
#include "timewheel.h"

#include <deque>

namespace carillon {

/// The scheduler's memory: a cache of the database, and the changes that the current step has made to it.
///
/// The rules of scheduling are functions on this state. They do no I/O but to read the history, and one that returns
/// an error has changed nothing. If the step's commit fails, the whole state is thrown away and loaded again.
struct SchedulerState
{
    SchedulerState(Database &history, const AdminKeys &keys, const Clock &clock, Random &random);
    Q_DISABLE_COPY_MOVE(SchedulerState)

    Result<> restore(Snapshot snapshot);

    /// The job, if the actor has this role in its group.
    Result<JobEntry *> jobFor(const Actor &actor, JobId id, Role needed);

    /// Makes a waiting fire on the job's present revision. The caller wakes or launches the job.
    TrackedRun &openFire(JobEntry &job, Cause cause, Instant due, const RevisionPointer &revision = {});
    /// Makes another waiting run of the same fire.
    TrackedRun &addRun(const TrackedRun &sibling, int shard, int attempt);
    /// A run from memory or, if its fire has settled, from the history.
    Result<Run> lookUp(RunId id);

    Timetable timetableOf(const JobSpec &job) const { return job.timetable(plans.calendars()); }
    /// Tells the clients of these groups, or with none of all, that a calendar or a freeze has changed.
    void announcePlans(const QStringList &groups = {});

    /// Puts the job on the wheel for its first due time after this instant.
    void plan(JobEntry &job, Instant after);
    /// The present, or the position if the clock has stepped back behind it. Nothing up to here may become due.
    Instant horizon() const { return std::max(now, control.position.due); }

    /// Has this step, or a later one, look at the job's waiting runs.
    void wake(JobEntry &job);
    void wakeAt(JobEntry &job, Instant time);
    void wakeWaitingJobs(GroupEntry &group);

    Database &history;
    Random &random;
    Instant now; ///< One time for the whole step.
    SteadyTime steadyNow;

    Control control;
    Catalog jobs;
    Registry registry;
    Directory directory;
    Ledger ledger;
    AlarmBook alarms;
    PlanBook plans;
    TimeWheel dueTimes;
    TimeWheel wakeTimes;
    TimeWheel deadlines;
    std::deque<JobId> awakeJobs;

    struct Acceptance
    {
        SteadyTime time;
        RunId run;
        bool isQueued = false;
    };
    std::deque<Acceptance> acceptances; ///< Not stored yet, since most runs end before that is worth a write.

    struct Inquiry
    {
        SteadyTime time;
        RunKey run;
    };

    std::deque<Inquiry> inquiries; ///< When to ask stock executors about uncertain runs.
    std::vector<ActionKey> newActionKeys;
    std::vector<RunInGroup> removedRuns;
    std::vector<Instant> hoursToCoarsen;
    std::vector<AuditEntry> newAuditEntries;
    Outbox outbox;
    /// A rule could not read what it needed, and has no caller to tell. The step is then not committed.
    std::optional<Error> failure;
};

} // namespace carillon
