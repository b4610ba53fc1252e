#include "backfilling.h"

#include "auditing.h"
#include "flows.h"
#include "parameters.h"
#include "settling.h"

namespace carillon {

namespace {

constexpr qsizetype longestPreviewedParam = 200;

bool isBackfilled(const Fire *fire)
{
    return fire->first().cause == Cause::Backfill;
}

/// A job that is awake has yet to look at what it has just heard, and may start in this step.
bool awaitsParents(const Fire &fire)
{
    return fire.first().reason == Reason::Parents && !fire.job->isAwake;
}

/// A fixed rate's grid is continued into the past.
std::optional<Instant> fireAfter(const SchedulerState &state, const JobEntry &job, Instant after, Instant to)
{
    Instant anchor = job.record.anchor.value_or(Instant());
    if (const auto *every = std::get_if<EverySchedule>(&job.spec().schedule); every && anchor > after)
        anchor -= every->period * ((anchor - after) / every->period + 1);
    else if (!every && !std::holds_alternative<CronSchedule>(job.spec().schedule))
        return std::nullopt;
    const std::optional<Instant> due = state.timetableOf(job.spec()).nextFire(anchor, after);
    return due && *due < to ? due : std::nullopt;
}

/// What lies ahead is the schedule's own.
BackfillRequest upToNow(const SchedulerState &state, BackfillRequest request)
{
    request.to = std::min(request.to, state.now);
    return request;
}

Result<DueRange> rangeOf(const SchedulerState &state, const JobEntry &job, const BackfillRequest &request)
{
    const Schedule &schedule = job.spec().schedule;
    if (!std::holds_alternative<CronSchedule>(schedule) && !std::holds_alternative<EverySchedule>(schedule))
        return Error{ErrorCode::Conflict, job.spec().fullName(),
                     "has no cron or fixed rate; for a job that follows another, backfill that one with its children"};
    if (request.concurrency < 1 || request.concurrency > BackfillRequest::mostAtOnce)
        return Error{ErrorCode::Invalid, "concurrency", u"must be from 1 to %1"_s.arg(BackfillRequest::mostAtOnce)};
    if (request.from >= request.to || request.from < Instant())
        return Error{ErrorCode::Invalid, "from", "must be in the past, and before the end"};
    const std::optional<Instant> first = fireAfter(state, job, request.from - 1ms, request.to);
    if (!first)
        return Error{ErrorCode::Invalid, "from", "the job has no fires in that time"};
    const DueRange range = *state.timetableOf(job.spec()).split(*first, request.to - 1ms).fires;
    if (range.count > BackfillRequest::mostFires)
        return Error{ErrorCode::Invalid, "from",
                     u"that is %1 fires; the limit is %2"_s.arg(range.count).arg(BackfillRequest::mostFires)};
    return range;
}

/// The fires that it has opened and that are not over, with their children. A join may wait for a day, and is not
/// counted.
qsizetype openFlowsOf(const SchedulerState &state, const JobEntry &job, const Backfill &backfill)
{
    if (!backfill.request.withChildren || backfill.state == BackfillState::Cancelling)
        return std::ranges::count_if(job.openFires, isBackfilled);
    QSet<RunId> flows;
    for (const auto &[id, fire] : state.ledger.fires()) {
        if (fire.backfillOf == job.id() && !fire.isSettled() && !awaitsParents(fire))
            flows.insert(fire.first().flow);
    }
    return flows.size();
}

void saveAndEndIfDone(SchedulerState &state, const JobEntry &job, Backfill backfill)
{
    const bool isCancelled = backfill.state == BackfillState::Cancelling;
    if ((!backfill.next || isCancelled) && openFlowsOf(state, job, backfill) == 0) {
        backfill.state = isCancelled ? BackfillState::Cancelled : BackfillState::Done;
        // The schedule may have been edited on the way.
        backfill.count = isCancelled ? backfill.count : backfill.succeeded + backfill.failed;
    }
    if (backfill != *state.plans.backfillOf(job.id()))
        state.plans.save(backfill);
}

void auditBackfill(SchedulerState &state, const Actor &actor, const JobEntry &job, AuditAction action,
                   const Backfill &backfill)
{
    AuditEntry entry = about(job, action);
    entry.after = fieldsOf(backfill.request);
    audit(state, actor, std::move(entry));
}

} // namespace

Result<BackfillPreview> previewBackfill(SchedulerState &state, const Actor &actor, JobId id,
                                        const BackfillRequest &request)
{
    const BackfillRequest past = upToNow(state, request);
    const Result<JobEntry *> job = state.jobFor(actor, id, Role::Viewer);
    const Result<DueRange> range = job ? rangeOf(state, **job, past) : job.error();
    if (!range)
        return range.error();
    BackfillPreview preview{range->count, range->last};
    for (std::optional<Instant> due = range->first; due && preview.fires.size() < BackfillPreview::mostListed;
         due = fireAfter(state, **job, *due, past.to))
        preview.fires.push_back({*due, shortened(paramFor((*job)->spec(), {.due = *due}, {}), longestPreviewedParam)});
    return preview;
}

Result<Backfill> startBackfill(SchedulerState &state, const Actor &actor, JobId id, const BackfillRequest &request)
{
    const BackfillRequest past = upToNow(state, request);
    const Result<JobEntry *> found = state.jobFor(actor, id, Role::Operator);
    const Result<DueRange> range = found ? rangeOf(state, **found, past) : found.error();
    if (!range)
        return range.error();
    JobEntry &job = **found;
    if (const Backfill *other = state.plans.backfillOf(id))
        return Error{ErrorCode::Conflict, job.spec().fullName(), "backfill " + other->id.text() + " has not ended"};

    const Backfill backfill{.id = {++state.control.lastBackfill.value},
                            .jobId = id,
                            .job = job.spec().fullName(),
                            .groupId = job.record.group,
                            .request = past,
                            .user = actor.name,
                            .startedAt = state.now,
                            .next = range->first,
                            .count = range->count};
    state.plans.save(backfill);
    auditBackfill(state, actor, job, AuditAction::BackfillStarted, backfill);
    state.wake(job);
    return backfill;
}

Result<Backfill> cancelBackfill(SchedulerState &state, const Actor &actor, BackfillId id)
{
    const Error missing{ErrorCode::NotFound, {}, "there is no backfill " + id.text() + ", or it has ended"};
    const auto &active = state.plans.backfills();
    const auto found = std::ranges::find(active, id, [](const auto &entry) { return entry.second.id; });
    JobEntry *job = found == active.end() ? nullptr : state.jobs.find(found->first);
    if (const Result<> allowed = job ? actor.rights.require(Role::Operator, job->record.group, missing) : missing;
        !allowed)
        return allowed.error();
    auditBackfill(state, actor, *job, AuditAction::BackfillCancelled, found->second);
    stopBackfillOf(state, *job);
    return state.plans.writes.backfills.at(id);
}

void stopBackfillOf(SchedulerState &state, JobEntry &job)
{
    const Backfill *active = state.plans.backfillOf(job.id());
    if (!active)
        return;
    Backfill backfill = *active;
    backfill.state = BackfillState::Cancelling;
    saveAndEndIfDone(state, job, backfill);
    for (Fire *fire : std::vector(job.openFires)) {
        if (isBackfilled(fire) && !fire->hasStarted())
            skipFire(state, *fire, Reason::Cancelled);
    }
}

void advanceBackfill(SchedulerState &state, JobEntry &job)
{
    const Backfill *active = state.plans.backfillOf(job.id());
    if (!active || active->state != BackfillState::Running)
        return;
    Backfill backfill = *active;
    for (qsizetype open = openFlowsOf(state, job, backfill); backfill.next && open < backfill.request.concurrency;
         ++open) {
        state.openFire(job, Cause::Backfill, *backfill.next);
        backfill.next = fireAfter(state, job, *backfill.next, backfill.request.to);
    }
    saveAndEndIfDone(state, job, backfill);
}

bool noteBackfilled(SchedulerState &state, const Fire &fire)
{
    if (!isBackfilled(&fire)) {
        wakeBackfillOf(state, fire);
        return true;
    }
    Backfill backfill = *state.plans.backfillOf(fire.job->id());
    if (fire.first().reason != Reason::Cancelled)
        ++(fire.first().outcome == RunState::Succeeded ? backfill.succeeded : backfill.failed);
    // Otherwise it is ended once the fire's children have had their turn.
    if (backfill.state == BackfillState::Cancelling)
        saveAndEndIfDone(state, *fire.job, backfill);
    else
        state.plans.save(backfill);
    state.wake(*fire.job);
    return backfill.request.withChildren;
}

void wakeBackfillOf(SchedulerState &state, const Fire &fire)
{
    if (fire.backfillOf && state.plans.backfillOf(*fire.backfillOf))
        state.wake(*state.jobs.find(*fire.backfillOf));
}

void resumeBackfills(SchedulerState &state)
{
    for (const auto &[job, backfill] : state.plans.backfills())
        state.wake(*state.jobs.find(job));
    for (const auto &[id, fire] : state.ledger.fires()) {
        if (fire.first().cause != Cause::Parent)
            continue;
        if (const Result<Run> root = rootOfParent(state, fire.first()); root && root->cause == Cause::Backfill)
            fire.first().owner->backfillOf = root->job;
    }
}

} // namespace carillon
