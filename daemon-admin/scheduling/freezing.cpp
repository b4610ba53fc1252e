#include "freezing.h"

#include "auditing.h"
#include "holding.h"
#include "jobrules.h"
#include "scoping.h"

namespace carillon {

namespace {

constexpr qsizetype mostFreezes = 100;

bool isVisible(const Freeze &freeze, const Rights &rights)
{
    const QStringList &groups = freeze.scope.groups;
    return groups.isEmpty()
        || std::ranges::any_of(groups, [&](const QString &group) { return rights.allows(Role::Viewer, group); });
}

Result<> checkMayFreeze(const Rights &rights, const JobScope &scope)
{
    if (scope.groups.isEmpty() && !rights.isAdministrator())
        return Error{ErrorCode::Forbidden, "groups", "a freeze over all groups needs the role administrator"};
    const bool mayAll =
        std::ranges::all_of(scope.groups, [&](const QString &group) { return rights.allows(Role::Operator, group); });
    return mayAll ? Result<>() : needsRole(Role::Operator);
}

FreezeStatus statusOf(SchedulerState &state, const Freeze &freeze, const Rights &rights)
{
    FreezeStatus status{freeze, freeze.from <= state.now};
    for (const auto &[id, fire] : state.ledger.fires()) {
        if (fire.isSettled() || !rights.allows(Role::Viewer, fire.first().group)
            || !freeze.scope.contains(fire.job->spec()))
            continue;
        status.runningFires += fire.hasStarted() || wasAskedFor(fire) ? 1 : 0;
        status.heldFires += fire.first().reason == Reason::Frozen ? fire.first().dueCount : 0;
    }
    JobScope &scope = status.freeze.scope;
    scope.groups.removeIf([&](const QString &group) { return !rights.allows(Role::Viewer, group); });
    scope.exceptJobs.removeIf([&](const QString &job) { return !rights.canSeeJob(job); });
    return status;
}

void store(SchedulerState &state, const Actor &actor, const Freeze &freeze, AuditAction action)
{
    state.plans.save(freeze);
    state.announcePlans(freeze.scope.groups);
    audit(state, actor,
          {.action = action,
           .group = freeze.scope.groups.size() == 1 ? freeze.scope.groups.first() : QString(),
           .object = freeze.reason,
           .after = fieldsOf(freeze)});
    for (const auto &[id, fire] : state.ledger.fires()) {
        if (!fire.isSettled() && !fire.hasStarted() && freeze.scope.contains(fire.job->spec()))
            state.wake(*fire.job);
    }
    for (const auto &[job, backfill] : state.plans.backfills())
        state.wake(*state.jobs.find(job));
}

} // namespace

Result<FreezeStatus> freeze(SchedulerState &state, const Actor &actor, const NewFreeze &request)
{
    Result<> valid = checkScopeExists(state, actor.rights, request.scope);
    if (valid)
        valid = checkMayFreeze(actor.rights, request.scope);
    if (valid)
        valid = checkReason(request.reason);
    if (!valid)
        return valid.error();
    if (request.duration < 1s || request.duration > NewFreeze::longest)
        return Error{ErrorCode::Invalid, "duration", "must be from 1s to " + formatDuration(NewFreeze::longest)};
    const Instant asked = request.from.value_or(state.now);
    if (asked + request.duration <= state.now)
        return Error{ErrorCode::Invalid, "from", "it would have ended already"};
    if (std::ranges::count_if(state.plans.freezes(), [&](const auto &each) { return each.second.until > state.now; })
        >= mostFreezes)
        return Error{ErrorCode::Conflict, {}, u"there can be at most %1 freezes"_s.arg(mostFreezes)};

    const Freeze made{{++state.control.lastFreeze.value}, request.scope,  request.reason, std::max(asked, state.now),
                      asked + request.duration,           request.onThaw, actor.name};
    store(state, actor, made, AuditAction::Frozen);
    return statusOf(state, made, actor.rights);
}

Result<> thaw(SchedulerState &state, const Actor &actor, FreezeId id, const Thaw &request)
{
    const auto known = state.plans.freezes().find(id);
    if (known == state.plans.freezes().end() || known->second.until <= state.now
        || !isVisible(known->second, actor.rights))
        return Error{ErrorCode::NotFound, {}, "there is no freeze " + id.text() + ", or it has ended"};
    Freeze ended = known->second;
    if (const Result<> allowed = checkMayFreeze(actor.rights, ended.scope); !allowed)
        return allowed;
    ended.until = state.now;
    ended.from = std::min(ended.from, state.now);
    ended.onThaw = request.onThaw.value_or(ended.onThaw);
    store(state, actor, ended, AuditAction::Thawed);
    return {};
}

std::vector<FreezeStatus> describeFreezes(SchedulerState &state, const Rights &rights)
{
    std::vector<FreezeStatus> statuses;
    for (const auto &[id, freeze] : state.plans.freezes()) {
        if (freeze.until > state.now && isVisible(freeze, rights))
            statuses.push_back(statusOf(state, freeze, rights));
    }
    return statuses;
}

Result<> checkIsNotFrozen(const SchedulerState &state, const JobEntry &job)
{
    const Freeze *freeze = state.plans.freezeOn(job.spec(), state.now);
    if (!freeze)
        return {};
    return Error{ErrorCode::Conflict, "ignoreFreeze",
                 u"freeze %1, %2, holds this job; ignore it to run the job anyway"_s.arg(freeze->id.text(),
                                                                                         quoted(freeze->reason))};
}

} // namespace carillon
