#include "historyimport.h"

#include "conditions.h"
#include "jobstore.h"
#include "runreport.h"
#include "runstore.h"
#include "totalsstore.h"

#include <QRegularExpression>

namespace carillon {

namespace {

constexpr int runsPerTransaction = 5000;

/// Takes out only the markup that XXL-JOB itself puts in.
QString plainMessage(QString message)
{
    static const QRegularExpression span(R"(</?span(?: style="[^"]*" ?)?>)");
    if (message.contains(u'<'))
        message = message.replace("<br>"_L1, "\n"_L1).remove(span).trimmed();
    return shortened(message, longestRunMessage);
}

Run runOf(const StockRunRow &row, const JobRecord &job)
{
    Run run{.id = row.id,
            .fire = row.id,
            .flow = row.id,
            .job = job.id,
            .group = job.group,
            .revision = job.revision->number,
            .cause = Cause::Imported,
            .due = row.triggeredAt,
            .executor = row.executor,
            .endedAt = row.handledAt.value_or(row.triggeredAt)};
    if (!row.shard.isEmpty()) {
        run.shards = std::max(row.shard.section(u'/', 1).toInt(), 1);
        run.shard = std::clamp(row.shard.section(u'/', 0, 0).toInt(), 0, run.shards - 1);
    }
    if (row.param != job.revision->spec.param)
        run.param = row.param;
    if (!row.executor.isEmpty())
        run.sentAt = row.triggeredAt;

    if (row.handleCode != 0) {
        run.state = stateOfWireCode(row.handleCode);
        run.message = plainMessage(row.handleMessage);
    } else if (row.triggerCode == 0 || row.triggerCode == wireSuccess) {
        run.state = RunState::Lost;
        run.message = "XXL-JOB has no result for it";
    } else {
        run.state = RunState::Failed;
        run.reason = row.executor.isEmpty() ? Reason::NoExecutor : Reason::Refused;
        run.message = plainMessage(row.triggerMessage);
    }
    run.outcome = run.state;
    return run;
}

class HistoryImport
{
public:
    HistoryImport(StockSource &source, Database &target) : m_source(source), m_target(target) {}

    Result<qint64> run(const Progress &progress)
    {
        const Result<> ready = readJobs();
        const Result<> completed = ready ? completeRuns() : ready;
        const Result<std::optional<ImportState>> state = completed ? ImportStore(m_target).state() : completed.error();
        if (!state)
            return state.error();
        RunId last = (*state)->historyUntil;
        const Result<qint64> all = m_source.countRuns(last, (*state)->firstOwnRun);
        if (!all)
            return all;

        // Counted, because a busy XXL-JOB never runs out of new rows.
        for (qint64 done = 0; done < *all;) {
            const auto rows = m_source.runs(last, (*state)->firstOwnRun, runsPerTransaction);
            if (const Result<> added = rows ? addRuns(*rows, last) : rows.error(); !added)
                return added.error();
            done = rows->empty() ? *all : std::min(done + std::ssize(*rows), *all);
            progress(done, *all);
        }
        return m_added;
    }

private:
    Result<> readJobs()
    {
        const Result<ImportedJobs> marks = ImportStore(m_target).jobs();
        Result<std::vector<JobRecord>> jobs = marks ? JobStore(m_target).all() : marks.error();
        if (!jobs)
            return jobs.error();
        for (JobRecord &job : *jobs) {
            if (marks->contains(job.id))
                m_jobs.emplace(JobId(job.id), std::move(job));
        }
        return {};
    }

    Result<> addRuns(const std::vector<StockRunRow> &rows, RunId &last)
    {
        std::vector<Run> runs;
        for (const StockRunRow &row : rows) {
            if (const auto job = m_jobs.find(row.job); job != m_jobs.end())
                runs.push_back(runOf(row, job->second));
        }
        WriteSet writes;
        for (const Run &run : runs) {
            writes.newRuns.push_back(&run);
            writes.totals.count(run);
        }
        m_added += std::ssize(runs);
        const RunId before = std::exchange(last, rows.empty() ? last : rows.back().id);
        return m_target.transaction([&] {
            const Result<> alone = ImportStore(m_target).advanceHistory(before, last);
            if (alone)
                write(writes);
            return alone;
        });
    }

    Result<> completeRuns()
    {
        const Result<std::vector<qint64>> ids = ImportStore(m_target).unfinishedRuns();
        if (!ids)
            return ids.error();
        for (const IdSet &part : IdSet::of(*ids).split(rangesPerQuery)) {
            const Result<std::vector<StockRunRow>> rows = m_source.runs(part);
            if (const Result<> completed =
                    rows ? m_target.transaction([&] { return complete(part, *rows); }) : rows.error();
                !completed)
                return completed;
        }
        return {};
    }

    Result<> complete(const IdSet &ids, const std::vector<StockRunRow> &rows)
    {
        Result<std::vector<Run>> runs = RunStore(m_target).findAll(ids);
        if (!runs)
            return runs.error();
        WriteSet writes;
        for (Run &run : *runs) {
            const auto row = std::ranges::lower_bound(rows, run.id, {}, &StockRunRow::id);
            if (row == rows.end() || row->id != run.id || !m_jobs.contains(run.job) || run.state != RunState::Lost)
                continue;
            Run ended = runOf(*row, m_jobs.at(run.job));
            ended.group = run.group;
            writes.totals.count(run, -1);
            writes.totals.count(run = ended);
            writes.movedRuns.push_back(&run);
        }
        write(writes);
        return {};
    }

    void write(const WriteSet &writes)
    {
        RunStore(m_target).write(writes, {});
        TotalsStore(m_target).add(writes.totals);
    }

    StockSource &m_source;
    Database &m_target;
    std::unordered_map<JobId, JobRecord> m_jobs;
    qint64 m_added = 0;
};

} // namespace

Result<qint64> importHistory(StockSource &source, Database &target, const Progress &progress)
{
    return HistoryImport(source, target).run(progress);
}

Result<> importDailyTotals(const std::vector<StockDayRow> &days, Database &target, Instant now)
{
    RollUp rests;
    for (const StockDayRow &day : days) {
        for (const auto &[states, count] : {std::pair(RunStates{RunState::Succeeded}, day.succeeded),
                                            {RunStates{RunState::Failed, RunState::TimedOut}, day.failed}}) {
            const Result<qint64> known = TotalsStore(target).countImportedRuns(day.start, day.start + 24h, states);
            if (!known)
                return known.error();
            if (count > *known)
                rests.count({.cause = Cause::Imported,
                             .due = std::min(day.start + 12h, now),
                             .dueCount = count - *known,
                             .state = states.members().front()});
        }
    }
    return target.transaction([&] {
        TotalsStore(target).replaceUngrouped(rests);
        return Result<>();
    });
}

} // namespace carillon
