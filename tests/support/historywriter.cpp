#include "historywriter.h"

#include "runstates.h"
#include "statestore.h"
#include "testing.h"

namespace carillon {

HistoryWriter::HistoryWriter(const DatabaseAddress &address)
    : m_database(address, Database::Role::Writer)
    , m_snapshot(must(StateStore(m_database).takeOver()))
{}

void HistoryWriter::add(size_t job, Run run)
{
    JobRecord &record = m_snapshot.jobs[job];
    run.id = run.fire = run.flow = {++m_snapshot.control.lastRun.value};
    run.job = record.id;
    run.group = record.group;
    run.revision = record.revision->number;
    run.outcome = run.state;
    if (run.state == RunState::Succeeded)
        record.trouble.reset();
    else if (!record.trouble && (failureStates.contains(run.state) || run.state == RunState::Missed))
        record.trouble = {run.state, run.due};
    m_runs.push_back(std::move(run));
    if (m_runs.size() == 20'000)
        flush();
}

void HistoryWriter::flush()
{
    WriteSet writes;
    for (const Run &run : m_runs) {
        writes.newRuns.push_back(&run);
        writes.totals.count(run);
    }
    commit(writes);
    m_runs.clear();
}

void HistoryWriter::finish()
{
    flush();
    WriteSet writes;
    for (const JobRecord &job : m_snapshot.jobs) {
        if (job.trouble)
            writes.changedJobs.push_back(&job);
    }
    commit(writes);
}

void HistoryWriter::commit(const WriteSet &writes)
{
    must(StateStore(m_database).commit(m_snapshot.control, writes, {++m_snapshot.control.lastChange}, {}));
}

} // namespace carillon
