#include "runstore.h"

#include "bulkwrite.h"
#include "conditions.h"
#include "paging.h"

namespace carillon {

namespace {

constexpr int bucketBits = 16;
constexpr qint64 bucketsPerQuery = 256;
constexpr Duration actionKeyLifetime = 24h;

const QString selectedColumns =
    "r.id, r.fire_id, r.flow_id, r.parent_id, r.job_id, r.group_id, r.revision, r.cause, r.due, r.last_due, "
    "r.due_count, r.shard, r.shards, r.attempt, r.param, r.chosen_executor, r.state, r.reason, r.wait_until, "
    "r.kill_reason, r.outcome, r.executor, r.executor_start, r.sent_at, r.started_at, r.ended_at, r.progress, "
    "r.message, (SELECT full_name FROM jobs WHERE jobs.id = r.job_id)";

Run readRun(SqlRow &row)
{
    Run run;
    std::optional<RunId> flow;
    std::optional<qint64> dueCount;
    row.read(run.id, run.fire, flow, run.parent, run.job, run.group, run.revision, run.cause, run.due, run.lastDue,
             dueCount, run.shard, run.shards, run.attempt, run.param, run.chosenExecutor, run.state, run.reason,
             run.waitUntil, run.killReason, run.outcome, run.executor, run.executorStart, run.sentAt, run.startedAt,
             run.endedAt, run.progress, run.message, run.jobName);
    run.flow = flow.value_or(run.fire);
    run.dueCount = dueCount.value_or(1);
    return run;
}

/// With the due time, job and cause it names a fire, so that the database refuses to store one twice.
RunId discriminatorOf(const Run &run)
{
    if (run.cause == Cause::Schedule)
        return {};
    return run.cause == Cause::Parent ? *run.parent : run.fire;
}

SqlValue dueCountOf(const Run &run)
{
    return run.dueCount == 1 ? SqlValue() : SqlValue(run.dueCount);
}

SqlValue text(const QString &value)
{
    return SqlValue::nullIfEmpty(value);
}

} // namespace

Error noSuchRun(RunId id)
{
    return {ErrorCode::NotFound, {}, "there is no run " + id.text()};
}

QString RunStore::runsThrough(const QString &index) const
{
    return m_database.either("runs r INDEXED BY %1", "runs r FORCE INDEX (%1)").arg(index);
}

/// The runs of a fire share its due time and job, so they need no index of their own.
QString RunStore::runsBesideTheirFire() const
{
    return u"runs f %1 %2 ON r.due = f.due AND r.job_id = f.job_id AND r.cause = f.cause "
           "AND r.discriminator = f.discriminator"_s.arg(m_database.either("CROSS JOIN", "STRAIGHT_JOIN"),
                                                         runsThrough("runs_once"));
}

Result<std::vector<Run>> RunStore::select(const QString &source, const QString &condition)
{
    return m_database.select<Run>(u"SELECT %1 FROM %2 WHERE %3"_s.arg(selectedColumns, source, condition), {}, readRun);
}

Result<Page<Run>> RunStore::page(const RunQuery &query, const Rights &rights)
{
    const Result<int> rows = rowsToFetch(query.limit);
    const Result<qint64> below = numberBelow(query.cursor);
    if (!rows || !below)
        return rows ? below.error() : rows.error();

    QString condition = u"r.id < %1 AND "_s.arg(*below) + sqlIsVisible("r.group_id", rights);
    QString source = "runs r";
    if (query.job)
        condition += u" AND r.job_id = %1"_s.arg(query.job->value);
    if (query.state)
        condition += u" AND r.state = %1"_s.arg(int(*query.state));
    if (!query.ids.isEmpty())
        condition += " AND " + sqlContains("r.id", query.ids);
    if (query.fire) {
        condition += u" AND f.id = %1"_s.arg(query.fire->value);
        source = runsBesideTheirFire();
    } else if (query.state && query.ids.isEmpty()) {
        source = runsThrough("runs_by_state");
    }

    const bool hasNarrowerIndex = query.fire || !query.ids.isEmpty() || (query.state && isOpen(*query.state));
    Result<std::vector<Run>> runs = query.job && !hasNarrowerIndex
        ? runsOfJob(*query.job, condition, *below, *rows)
        : select(source, condition + u" ORDER BY r.id DESC LIMIT %1"_s.arg(*rows));
    if (!runs)
        return runs.error();
    return toPage(std::move(*runs), query.limit, [](const Run &run) { return run.id.text(); });
}

/// Walks back through the buckets that hold any runs, probing the index once in each.
Result<std::vector<Run>> RunStore::runsOfJob(JobId job, const QString &condition, qint64 below, int count)
{
    std::vector<Run> runs;
    while (std::ssize(runs) < count) {
        const auto newest = m_database.selectNumber("SELECT MAX(id) FROM runs WHERE id < ?", {below});
        if (!newest)
            return newest.error();
        if (!*newest)
            break;
        const qint64 last = **newest >> bucketBits;
        const qint64 first = std::max<qint64>(last - bucketsPerQuery + 1, 0);
        QStringList buckets;
        for (qint64 bucket = first; bucket <= last; ++bucket)
            buckets.append(QString::number(bucket));

        auto found =
            select(runsThrough("runs_by_job"),
                   u"r.bucket IN (%1) AND r.job_id = %2 AND %3 ORDER BY r.bucket DESC, r.id DESC LIMIT %4"_s.arg(
                       buckets.join(u','), job.text(), condition, QString::number(count - std::ssize(runs))));
        if (!found)
            return found;
        std::ranges::move(*found, std::back_inserter(runs));
        below = first << bucketBits;
    }
    return runs;
}

Result<Run> RunStore::find(RunId id, const Rights &rights)
{
    const auto runs = select("runs r", "r.id = " + id.text());
    if (!runs)
        return runs.error();
    if (runs->empty() || !rights.allows(Role::Viewer, runs->front().group))
        return noSuchRun(id);
    return runs->front();
}

Result<std::vector<Run>> RunStore::findAll(const IdSet &ids)
{
    constexpr size_t rangesPerQuery = 500;
    std::vector<Run> runs;
    for (const IdSet &part : ids.split(rangesPerQuery)) {
        auto found = select("runs r", sqlContains("r.id", part));
        if (!found)
            return found;
        std::ranges::move(*found, std::back_inserter(runs));
    }
    return runs;
}

Result<std::vector<Run>> RunStore::runsOfOpenFires()
{
    const QString openFires = u"(SELECT DISTINCT fire_id FROM %1 WHERE state IN (%2, %3)) o %4 "_s.arg(
        runsThrough("runs_by_state"), QString::number(int(RunState::Pending)), QString::number(int(RunState::Running)),
        m_database.either("CROSS JOIN", "STRAIGHT_JOIN"));
    return select(openFires + runsBesideTheirFire(), "f.id = o.fire_id ORDER BY r.id");
}

Result<Page<RunTotal>> RunStore::totals(const TotalsQuery &query, const Rights &rights)
{
    auto totals = m_database.select<RunTotal>(
        "SELECT hour, group_id, state, total FROM run_totals WHERE hour >= ? AND hour < ? AND total > 0 AND "
            + sqlIsVisible("group_id", rights) + " ORDER BY hour, group_id, state",
        {Instant(std::chrono::floor<std::chrono::hours>(query.from)), query.to}, [](SqlRow &row) {
            RunTotal total;
            row.read(total.hour, total.group, total.state, total.count);
            return total;
        });
    return totals ? Result<Page<RunTotal>>(Page<RunTotal>{std::move(*totals)}) : totals.error();
}

Result<std::optional<RunId>> RunStore::runOfAction(const QString &key)
{
    const auto id = m_database.selectNumber("SELECT run_id FROM action_keys WHERE action_key = ?", {key});
    if (!id)
        return id.error();
    return *id ? std::optional(RunId{**id}) : std::nullopt;
}

void RunStore::write(const WriteSet &writes, Instant now)
{
    updateRuns(writes);
    insertRuns(writes.newRuns);

    BulkWrite totals(m_database, "run_totals", "hour, group_id, state, total");
    for (const RunTotal &total : writes.totals)
        totals.add({total.hour, total.group, total.state, total.count});
    totals.upsert(3, BulkWrite::Merge::Add);

    if (writes.actionKeys.empty())
        return;
    std::ignore = m_database.execute("DELETE FROM action_keys WHERE used_at < ?", {now - actionKeyLifetime});
    BulkWrite keys(m_database, "action_keys", "action_key, run_id, used_at");
    for (const ActionKey &action : writes.actionKeys)
        keys.add({action.key, action.run, now});
    keys.insert();
}

void RunStore::insertRuns(const std::vector<const Run *> &runs)
{
    BulkWrite rows(m_database, "runs",
                   "id, bucket, fire_id, flow_id, parent_id, job_id, group_id, revision, cause, discriminator, due, "
                   "last_due, due_count, shard, shards, attempt, param, chosen_executor, state, reason, wait_until, "
                   "kill_reason, outcome, executor, executor_start, sent_at, started_at, ended_at, progress, message");
    for (const Run *run : runs) {
        // clang-format off
        rows.add({run->id, run->id.value >> bucketBits, run->fire, run->flow == run->fire ? SqlValue() : run->flow,
                  run->parent, run->job, run->group, run->revision, run->cause, discriminatorOf(*run), run->due,
                  run->lastDue, dueCountOf(*run), run->shard, run->shards, run->attempt, run->param,
                  text(run->chosenExecutor), run->state, run->reason, run->waitUntil, run->killReason, run->outcome,
                  text(run->executor), text(run->executorStart), run->sentAt, run->startedAt, run->endedAt,
                  run->progress, text(run->message)});
        // clang-format on
    }
    rows.insert();
}

void RunStore::updateRuns(const WriteSet &writes)
{
    BulkWrite moved(m_database, "runs", "id, due, last_due, due_count, shards, executor, sent_at");
    for (const Run *run : writes.movedRuns)
        moved.add({run->id, run->due, run->lastDue, dueCountOf(*run), run->shards, text(run->executor), run->sentAt});
    moved.update();

    BulkWrite advanced(m_database, "runs",
                       "id, state, reason, wait_until, kill_reason, outcome, executor_start, started_at, ended_at, "
                       "progress, message");
    for (const auto *runs : {&writes.movedRuns, &writes.advancedRuns}) {
        for (const Run *run : *runs) {
            advanced.add({run->id, run->state, run->reason, run->waitUntil, run->killReason, run->outcome,
                          text(run->executorStart), run->startedAt, run->endedAt, run->progress, text(run->message)});
        }
    }
    advanced.update();
}

} // namespace carillon
