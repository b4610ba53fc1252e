#include "runstore.h"

#include "bulkwrite.h"
#include "conditions.h"

#include <ranges>

namespace carillon {

namespace {

constexpr Duration actionKeyLifetime = 24h;

const QString selectedColumns =
    "r.id, r.fire_id, r.flow_id, r.parent_id, r.job_id, r.group_id, r.revision, r.cause, r.due, r.last_due, "
    "r.due_count, r.shard, r.shards, r.attempt, r.param, r.chosen_executor, r.state, r.reason, r.wait_until, "
    "r.kill_reason, r.outcome, r.executor, r.executor_start, r.sent_at, r.started_at, r.ended_at, r.progress, "
    "r.message, r.result, r.waited_for, r.freeze_id, r.detail, r.parents, "
    "(SELECT full_name FROM jobs WHERE jobs.id = r.job_id)";

Result<Run> readRun(SqlRow &row)
{
    Run run;
    QString parents;
    std::optional<RunId> flow;
    std::optional<qint64> dueCount;
    row.read(run.id, run.fire, flow, run.parent, run.job, run.group, run.revision, run.cause, run.due, run.lastDue,
             dueCount, run.shard, run.shards, run.attempt, run.param, run.chosenExecutor, run.state, run.reason,
             run.waitUntil, run.killReason, run.outcome, run.executor, run.executorStart, run.sentAt, run.startedAt,
             run.endedAt, run.progress, run.message, run.result, run.waitedFor, run.freeze, run.detail, parents,
             run.jobName);
    run.flow = flow.value_or(run.fire);
    run.dueCount = dueCount.value_or(1);
    const Result<> known = parents.isEmpty()
        ? Result<>()
        : assignFrom(fromJson<std::vector<ParentFire>>(parents.toUtf8(), UnknownKeys::Ignore), run.parents);
    return known ? Result<Run>(std::move(run)) : known.error();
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

SqlValue parentsOf(const Run &run)
{
    return run.parents.empty() ? SqlValue() : SqlValue(QString::fromUtf8(toJson(run.parents)));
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

/// The runs of a fire share its due time and job, so they need no index of their own.
QString RunStore::runsBesideTheirFire() const
{
    return u"runs f %1 %2 ON r.due = f.due AND r.job_id = f.job_id AND r.cause = f.cause "
           "AND r.discriminator = f.discriminator"_s.arg(m_database.either("CROSS JOIN", "STRAIGHT_JOIN"),
                                                         sqlRunsThrough(m_database, "runs_once"));
}

Result<std::vector<Run>> RunStore::select(const QString &source, const QString &condition)
{
    return m_database.select<Run>(u"SELECT %1 FROM %2 WHERE %3"_s.arg(selectedColumns, source, condition), {}, readRun);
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

    std::vector<Run> runs;
    for (const IdSet &part : ids.split(rangesPerQuery)) {
        auto found = select("runs r", sqlContains("r.id", part));
        if (!found)
            return found;
        runs.append_range(std::views::as_rvalue(*found));
    }
    return runs;
}

Result<std::vector<Run>> RunStore::firesDueAt(JobId job, Instant due)
{
    return m_database.select<Run>(
        u"SELECT %1 FROM %2 WHERE r.due = ? AND r.job_id = ? AND r.id = r.fire_id ORDER BY r.id"_s.arg(
            selectedColumns, sqlRunsThrough(m_database, "runs_once")),
        {due, job}, readRun);
}

Result<std::vector<Run>> RunStore::runsOfOpenFires()
{
    const QString openFires = u"(SELECT DISTINCT fire_id FROM %1 WHERE %2) o %3 "_s.arg(
        sqlRunsThrough(m_database, "runs_by_state"), sqlIsOneOf("state", openStates),
        m_database.either("CROSS JOIN", "STRAIGHT_JOIN"));
    return select(openFires + runsBesideTheirFire(), "f.id = o.fire_id ORDER BY r.id");
}

Result<std::vector<RunId>> RunStore::sentAfter(const Run &run, RunId newest)
{
    QStringList buckets;
    for (qint64 bucket = run.fire.value >> bucketBits; bucket <= newest.value >> bucketBits; ++bucket)
        buckets.append(QString::number(bucket));
    return m_database.select<RunId>(
        u"SELECT r.id FROM %1 WHERE r.bucket IN (%2) AND r.job_id = ? AND r.fire_id > ? AND r.sent_at IS NOT NULL"_s
            .arg(sqlRunsThrough(m_database, "runs_by_job"), buckets.join(u',')),
        {run.job, run.fire}, SqlRow::only<RunId>);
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

    std::vector<qint64> removed;
    std::ranges::transform(writes.removedRuns, std::back_inserter(removed),
                           [](RunInGroup each) { return each.run.value; });
    deleteByIds(m_database, "runs", removed);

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
                   "kill_reason, outcome, executor, executor_start, sent_at, started_at, ended_at, progress, message, "
                   "result, waited_for, freeze_id, detail, parents");
    for (const Run *run : runs) {
        // clang-format off
        rows.add({run->id, run->id.value >> bucketBits, run->fire, run->flow == run->fire ? SqlValue() : run->flow,
                  run->parent, run->job, run->group, run->revision, run->cause, discriminatorOf(*run), run->due,
                  run->lastDue, dueCountOf(*run), run->shard, run->shards, run->attempt, run->param,
                  text(run->chosenExecutor), run->state, run->reason, run->waitUntil, run->killReason, run->outcome,
                  text(run->executor), text(run->executorStart), run->sentAt, run->startedAt, run->endedAt,
                  run->progress, text(run->message), text(run->result), run->waitedFor, run->freeze, text(run->detail),
                  parentsOf(*run)});
        // clang-format on
    }
    rows.insert();
}

void RunStore::updateRuns(const WriteSet &writes)
{
    BulkWrite moved(m_database, "runs",
                    "id, revision, due, last_due, due_count, shards, executor, sent_at, result, waited_for, freeze_id, "
                    "detail, parents");
    for (const Run *run : writes.movedRuns)
        moved.add({run->id, run->revision, run->due, run->lastDue, dueCountOf(*run), run->shards, text(run->executor),
                   run->sentAt, text(run->result), run->waitedFor, run->freeze, text(run->detail), parentsOf(*run)});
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
