#include "retentionsearch.h"

#include "conditions.h"
#include "runsearch.h"

namespace carillon {

namespace {

/// Removed in one step of the scheduler, which it must not hold up for long.
constexpr int runsPerBatch = 1000;
constexpr JobId lastPossibleJob{std::numeric_limits<qint64>::max()};

} // namespace

struct RetentionSearch::OldFire
{
    JobId job;
    bool isOfDeletedJob = false;
    bool isYoung = false;
    std::vector<RunInGroup> runs;
};

Result<std::vector<Duration>> RetentionSearch::retentionsOfJobs(Database &database)
{
    return database.select<Duration>("SELECT DISTINCT retention FROM jobs WHERE retention > 0", {},
                                     SqlRow::only<Duration>);
}

void RetentionSearch::begin(Duration retentionOfJobs, Instant from, Instant cutoff)
{
    m_retentionOfJobs = retentionOfJobs;
    m_cutoff = cutoff;
    m_position = {from, {}};
    m_isDone = false;
}

Result<Position> RetentionSearch::endOfStretch(Database &database, const QString &afterPosition)
{
    const auto found = database.select<Position>(
        u"SELECT r.due, r.job_id FROM %1 WHERE %2 AND r.due < %3 ORDER BY r.due, r.job_id LIMIT 1 OFFSET %4"_s.arg(
            sqlRunsThrough(database, "runs_once"), afterPosition, QString::number(toEpochMs(m_cutoff)),
            QString::number(runsPerBatch - 1)),
        {}, [](SqlRow &row) {
            Position position;
            row.read(position.due, position.job);
            return position;
        });
    if (!found)
        return found.error();
    return found->empty() ? Position{m_cutoff - 1ms, lastPossibleJob} : found->front();
}

Result<std::vector<RunInGroup>> RetentionSearch::nextBatch(Database &database)
{
    const QString afterPosition =
        u"r.due >= %1 AND (r.due > %1 OR r.job_id > %2)"_s.arg(toEpochMs(m_position.due)).arg(m_position.job.value);
    const Result<Position> end = endOfStretch(database, afterPosition);
    if (!end)
        return end.error();

    // The runs of a fire share its due time and job, so a stretch holds all of them or none.
    std::map<RunId, OldFire> fires;
    const Result<> read = database.forEachRow(
        u"SELECT r.id, r.group_id, r.fire_id, r.job_id, r.state, r.ended_at, j.deleted_as FROM %1 "
        "LEFT JOIN jobs j ON j.id = r.job_id WHERE %2 AND r.due <= %3 AND (r.due < %3 OR r.job_id <= %4) "
        "AND COALESCE(j.retention, 0) = %5"_s.arg(sqlRunsThrough(database, "runs_once"), afterPosition,
                                                  QString::number(toEpochMs(end->due)), end->job.text(),
                                                  QString::number(m_retentionOfJobs.count())),
        {}, [&](SqlRow &row) -> Result<> {
            RunInGroup run;
            RunId id;
            RunState state{};
            Instant endedAt;
            row.read(run.run, run.group, id);
            OldFire &fire = fires[id];
            row.read(fire.job, state, endedAt, fire.isOfDeletedJob);
            fire.isYoung |= isOpen(state) || endedAt >= m_cutoff;
            fire.runs.push_back(run);
            return {};
        });
    if (!read)
        return read.error();

    std::vector<RunInGroup> outlived;
    for (const auto &[id, fire] : fires) {
        const Result<bool> isKept =
            fire.isYoung || fire.isOfDeletedJob ? fire.isYoung : isAmongLatest(database, fire.job, id);
        if (!isKept)
            return isKept.error();
        if (!*isKept)
            outlived.append_range(fire.runs);
    }
    m_position = *end;
    m_isDone = end->job == lastPossibleJob;
    return outlived;
}

Result<bool> RetentionSearch::isAmongLatest(Database &database, JobId job, RunId fire)
{
    RunId &oldestKept = m_oldestKeptFires[job];
    const Rights all = Rights::all();
    if (const Result<> found = fire < oldestKept
            ? Result<>()
            : assignFrom(RunSearch(database, all).oldestOfLatest(job, firesKept), oldestKept);
        !found)
        return found.error();
    return fire >= oldestKept;
}

} // namespace carillon
