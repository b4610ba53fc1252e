#include "statestore.h"

#include "feedstore.h"
#include "groupstore.h"
#include "jobstore.h"
#include "runstore.h"

namespace carillon {

namespace {

Error superseded()
{
    return {ErrorCode::Unavailable, "database", "another admin has written to it"};
}

} // namespace

Result<Control> StateStore::takeEpoch()
{
    Control control;
    const Result<> taken = m_database.transaction([&] {
        std::ignore = m_database.execute("UPDATE control SET epoch = epoch + 1");
        return m_database.forEachRow(
            "SELECT epoch, last_change, position_due, position_job, last_group, last_job, last_run FROM control", {},
            [&](SqlRow &row) -> Result<> {
                row.read(control.epoch, control.lastChange, control.position.due, control.position.job,
                         control.lastGroup, control.lastJob, control.lastRun);
                return {};
            });
    });
    if (!taken)
        return taken.error();
    if (control.epoch == 0)
        return Error{ErrorCode::Storage, "database", "the row of the table \"control\" is missing"};
    return control;
}

Result<Snapshot> StateStore::takeOver()
{
    Snapshot snapshot;
    Result<> loaded = assignFrom(takeEpoch(), snapshot.control);
    if (loaded)
        loaded = assignFrom(GroupStore(m_database).groups(), snapshot.groups);
    if (loaded)
        loaded = assignFrom(GroupStore(m_database).executors(), snapshot.executors);
    if (loaded)
        loaded = assignFrom(JobStore(m_database).all(), snapshot.jobs);
    if (loaded)
        loaded = assignFrom(RunStore(m_database).runsOfOpenFires(), snapshot.runsOfOpenFires);
    if (loaded)
        loaded = loadOlderRevisions(snapshot);
    return loaded ? Result<Snapshot>(std::move(snapshot)) : loaded.error();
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

Result<> StateStore::commit(const Control &control, const WriteSet &writes, Instant now)
{
    return m_database.transaction([&]() -> Result<> {
        const Result<int> advanced = m_database.execute(
            "UPDATE control SET last_change = ?, position_due = ?, position_job = ?, last_group = ?, last_job = ?, "
            "last_run = ? WHERE id = 1 AND epoch = ? AND last_change = ?",
            {control.lastChange, control.position.due, control.position.job, control.lastGroup, control.lastJob,
             control.lastRun, control.epoch, control.lastChange - 1});
        if (!advanced || *advanced != 1)
            return advanced ? superseded() : advanced.error();
        GroupStore(m_database).write(writes);
        JobStore(m_database).write(writes);
        RunStore(m_database).write(writes, now);
        FeedStore(m_database).append(writes.change);
        return {};
    });
}

Result<> StateStore::confirm(const Control &control)
{
    const auto epoch = m_database.selectNumber("SELECT epoch FROM control");
    if (!epoch)
        return epoch.error();
    return *epoch == control.epoch ? Result<>() : superseded();
}

} // namespace carillon
