#include "statestore.h"

#include "accountstore.h"
#include "alarmstore.h"
#include "auditstore.h"
#include "channelstore.h"
#include "clusterstore.h"
#include "feedstore.h"
#include "groupstore.h"
#include "jobstore.h"
#include "migrations.h"
#include "planstore.h"
#include "runstore.h"
#include "totalsstore.h"

namespace carillon {

namespace {

Error superseded()
{
    return {ErrorCode::Conflict, "database", "another admin has written to it"};
}

} // namespace

/// Part of a transaction, in which it also takes the lock on the row.
Result<Control> StateStore::nextEpoch()
{
    std::ignore = m_database.execute("UPDATE control SET epoch = epoch + 1");
    return readControl();
}

Result<Control> StateStore::readControl()
{
    const auto rows = m_database.select<Control>(
        "SELECT epoch, last_change, position_due, position_job, last_group, last_job, last_run, last_user, last_token, "
        "last_audit, last_channel, last_silence, last_alarm, last_freeze, last_backfill FROM control",
        {}, [](SqlRow &row) {
            Control control;
            row.read(control.epoch, control.lastChange, control.position.due, control.position.job, control.lastGroup,
                     control.lastJob, control.lastRun, control.lastUser, control.lastToken, control.lastAudit,
                     control.lastChannel, control.lastSilence, control.lastAlarm, control.lastFreeze,
                     control.lastBackfill);
            return control;
        });
    if (!rows)
        return rows.error();
    if (rows->empty())
        return Error{
            ErrorCode::Storage, "database",
            "the row of the table \"control\" is missing, as it is after a move or restore that was cut short"};
    return rows->front();
}

Result<> StateStore::checkHoldsLease(const QString &holder)
{
    const Result<LeaseReading> reading = ClusterStore(m_database).readLease();
    if (!reading)
        return reading.error();
    return reading->leader() == holder ? Result<>() : Error{ErrorCode::Unavailable, {}, "this admin does not lead"};
}

Result<Snapshot> StateStore::readAccess()
{
    Snapshot snapshot;
    Result<> loaded = assignFrom(AccountStore(m_database).users(), snapshot.users);
    if (loaded)
        loaded = assignFrom(AccountStore(m_database).tokens(), snapshot.tokens);
    if (loaded)
        loaded = assignFrom(GroupStore(m_database).groups(), snapshot.groups);
    if (loaded)
        loaded = assignFrom(GroupStore(m_database).executors(), snapshot.executors);
    return loaded ? Result<Snapshot>(std::move(snapshot)) : loaded.error();
}

Result<Snapshot> StateStore::takeOver(const QString &leaseHolder, const JobSource &jobs)
{
    Control control;
    const Result<> fenced = m_database.transaction([&] {
        const Result<> taken = assignFrom(nextEpoch(), control);
        return taken && !leaseHolder.isEmpty() ? checkHoldsLease(leaseHolder) : taken;
    });
    // In a rolling upgrade, a newer admin may have migrated the database since this one started.
    const Result<> known = fenced ? checkIsMigrated(m_database) : fenced;
    Result<Snapshot> snapshot = known ? readAccess() : known.error();
    if (!snapshot)
        return snapshot;
    snapshot->control = control;
    Result<> loaded = assignFrom(jobs ? jobs(control.lastChange) : JobStore(m_database).all(), snapshot->jobs);
    if (loaded)
        loaded = assignFrom(RunStore(m_database).runsOfOpenFires(), snapshot->runsOfOpenFires);
    if (loaded)
        loaded = loadOlderRevisions(*snapshot);
    if (loaded)
        loaded = assignFrom(ChannelStore(m_database).channels(), snapshot->channels);
    if (loaded)
        loaded = assignFrom(ChannelStore(m_database).silences(), snapshot->silences);
    if (loaded)
        loaded = assignFrom(PlanStore(m_database).load(), snapshot->plans);
    return loaded ? std::move(snapshot) : loaded.error();
}

Result<> StateStore::loadOlderRevisions(Snapshot &snapshot)
{
    for (const Run &run : snapshot.runsOfOpenFires) {
        const auto job = std::ranges::lower_bound(snapshot.jobs, run.job, {}, &JobRecord::id);
        if (job == snapshot.jobs.end() || job->id != run.job)
            return Error{ErrorCode::Storage, "database", "the job of the open run " + run.id.text() + " is missing"};
        const std::pair key(run.job, run.revision);
        if (job->revision->number == run.revision || snapshot.olderRevisions.contains(key))
            continue;
        Result<JobRevision> revision = JobStore(m_database).revision(run.job, run.revision);
        if (!revision)
            return revision.error();
        snapshot.olderRevisions[key] = std::make_shared<const JobRevision>(std::move(*revision));
    }
    return {};
}

Result<> StateStore::commit(const Control &control, const WriteSet &writes, const FeedEntry &entry, Instant now)
{
    return m_database.transaction([&] { return write(control, writes, entry, now); });
}

Result<> StateStore::interject(const std::function<Result<>(Control &, WriteSet &)> &prepare, Instant now)
{
    return m_database.transaction([&]() -> Result<> {
        Result<Control> control = nextEpoch();
        WriteSet writes;
        if (const Result<> prepared = control ? prepare(*control, writes) : control.error(); !prepared)
            return prepared;
        for (AuditEntry &entry : writes.auditEntries) {
            entry.id = {++control->lastAudit.value};
            entry.at = now;
        }
        FeedEntry entry = writes.feedEntry();
        entry.number = ++control->lastChange;
        return write(*control, writes, entry, now);
    });
}

Result<> StateStore::write(const Control &control, const WriteSet &writes, const FeedEntry &entry, Instant now)
{
    const Result<int> advanced = m_database.execute(
        "UPDATE control SET last_change = ?, position_due = ?, position_job = ?, last_group = ?, last_job = ?, "
        "last_run = ?, last_user = ?, last_token = ?, last_audit = ?, last_channel = ?, last_silence = ?, "
        "last_alarm = ?, last_freeze = ?, last_backfill = ? WHERE id = 1 AND epoch = ? AND last_change = ?",
        {control.lastChange, control.position.due, control.position.job, control.lastGroup, control.lastJob,
         control.lastRun, control.lastUser, control.lastToken, control.lastAudit, control.lastChannel,
         control.lastSilence, control.lastAlarm, control.lastFreeze, control.lastBackfill, control.epoch,
         control.lastChange - 1});
    if (!advanced || *advanced != 1)
        return advanced ? superseded() : advanced.error();
    GroupStore(m_database).write(writes);
    JobStore(m_database).write(writes);
    RunStore(m_database).write(writes, now);
    TotalsStore(m_database).add(writes.totals);
    for (const Instant hour : writes.hoursToCoarsen)
        TotalsStore(m_database).coarsen(hour);
    ChannelStore(m_database).write(writes.alarms);
    AlarmStore(m_database).write(writes.alarms, now);
    PlanStore(m_database).write(writes.plans);
    AccountStore(m_database).write(writes);
    AuditStore(m_database).append(writes.auditEntries);
    FeedStore(m_database).append(entry, control.epoch);
    return {};
}

Result<std::optional<bool>> StateStore::wasCommitted(const Control &control)
{
    // The lock waits for the transaction to end, if the server still has it.
    const auto last = m_database.selectNumber("SELECT last_change FROM control WHERE id = 1"
                                              + m_database.either({}, " LOCK IN SHARE MODE"));
    if (!last)
        return last.error();
    if (*last < control.lastChange)
        return std::optional(false);
    const auto epoch = FeedStore(m_database).epochOf(control.lastChange);
    if (!epoch)
        return epoch.error();
    return *epoch ? std::optional(*epoch == control.epoch) : std::nullopt;
}

Result<> StateStore::confirm(const Control &control)
{
    const auto epoch = m_database.selectNumber("SELECT epoch FROM control");
    if (!epoch)
        return epoch.error();
    return *epoch == control.epoch ? Result<>() : superseded();
}

} // namespace carillon
