#include "jobstore.h"

#include "bulkwrite.h"
#include "conditions.h"
#include "jobjson.h"
#include "jobtiming.h"
#include "paging.h"

#include <ranges>

namespace carillon {

namespace {

const QString jobColumns =
    "id, group_id, name, full_name, search_text, deleted_as, revision, version, enabled, accounted_until, anchor, "
    "trouble, trouble_since, fired_elsewhere_until, label, owner, handler, timing, jitter_offset, labels, "
    "retention, deadline, "
    "alarmed_kinds, alarmed_at, alarm_silenced, alarm_told";
const QString selectedRevision = "r.revision, r.saved_at, r.script_saved_at, r.note, r.spec";

Result<JobRevision> readRevision(SqlRow &row)
{
    JobRevision revision;
    QString spec;
    row.read(revision.number, revision.savedAt, revision.scriptSavedAt, revision.note, spec);
    const Result<> known = assignFrom(fromJson<JobSpec>(spec.toUtf8(), UnknownKeys::Ignore), revision.spec);
    if (!known)
        return Error{ErrorCode::Storage, "database",
                     "cannot read the job " + quoted(spec) + ": " + known.error().text()};
    return revision;
}

Result<JobRecord> readJob(SqlRow &row)
{
    JobRecord job;
    std::optional<RunState> trouble;
    Instant troubleSince;
    row.read(job.id, job.group, job.version, job.enabled, job.accountedUntil, job.anchor, trouble, troubleSince,
             job.firedElsewhereUntil, job.deadline);
    Alarmed alarmed;
    row.read(alarmed.kinds, alarmed.at, alarmed.isUnheard, alarmed.wasTold);
    if (alarmed.kinds != 0)
        job.alarmed = alarmed;
    if (trouble)
        job.trouble = {*trouble, troubleSince};
    Result<JobRevision> revision = readRevision(row);
    if (!revision)
        return revision.error();
    job.revision = std::make_shared<const JobRevision>(std::move(*revision));
    return job;
}

void addJobs(BulkWrite &rows, const std::vector<const JobRecord *> &jobs)
{
    for (const JobRecord *job : jobs) {
        const JobSpec &spec = job->revision->spec;
        const QString fullName = spec.fullName();
        const QString searchText = QString(fullName + u'\n' + spec.title + u'\n' + spec.owner).toCaseFolded();
        const QString handler = spec.script ? nameOf(spec.script->language) : spec.handler.toCaseFolded();
        const bool isManual = std::holds_alternative<ManualSchedule>(spec.schedule);
        const Alarmed alarmed = job->alarmed.value_or(Alarmed());
        rows.add({job->id,
                  job->group,
                  spec.name,
                  fullName,
                  searchText,
                  job->deleted ? job->id : JobId(),
                  job->revision->number,
                  job->version,
                  job->enabled,
                  job->accountedUntil,
                  job->anchor,
                  job->trouble ? SqlValue(job->trouble->state) : SqlValue(),
                  job->trouble ? SqlValue(job->trouble->since) : SqlValue(),
                  job->firedElsewhereUntil,
                  spec.label().toCaseFolded(),
                  spec.owner.toCaseFolded(),
                  handler,
                  isManual ? SqlValue() : QString::fromUtf8(toJson(JobTiming::of(spec))),
                  spec.jitterOffset().count(),
                  spec.labels.isEmpty() ? QString() : u',' + spec.labels.join(u',') + u',',
                  spec.retention.value_or(0ms).count(),
                  job->deadline,
                  alarmed.kinds,
                  alarmed.at,
                  alarmed.isUnheard,
                  alarmed.wasTold});
    }
}

} // namespace

Error noSuchJob(JobId id)
{
    return {ErrorCode::NotFound, {}, "there is no job " + id.text()};
}

Result<std::vector<JobRecord>> JobStore::select(const QString &condition, const SqlValues &values)
{
    return m_database.select<JobRecord>(
        u"SELECT j.id, j.group_id, j.version, j.enabled, j.accounted_until, j.anchor, j.trouble, j.trouble_since, "
        "j.fired_elsewhere_until, j.deadline, j.alarmed_kinds, j.alarmed_at, j.alarm_silenced, j.alarm_told, "
        "%1 FROM jobs j "
        "%2 job_revisions r ON r.job_id = j.id AND r.revision = j.revision WHERE %3"_s.arg(
            selectedRevision, m_database.either("CROSS JOIN", "STRAIGHT_JOIN"), condition),
        values, readJob);
}

Result<std::vector<JobRecord>> JobStore::all()
{
    // In parts, because the driver holds a whole result in memory. The sum keeps the index on names out of the plan.
    std::vector<JobRecord> jobs;
    for (;;) {
        Result<std::vector<JobRecord>> part = select("j.id > ? AND j.deleted_as + 0 = 0 ORDER BY j.id LIMIT 5000",
                                                     {jobs.empty() ? JobId() : jobs.back().id});
        if (!part)
            return part;
        if (part->empty())
            return jobs;
        jobs.append_range(std::views::as_rvalue(*part));
    }
}

Result<std::vector<JobRecord>> JobStore::findAll(const IdSet &ids, const Rights &rights)
{
    return select(sqlContains("j.id", ids) + " AND j.deleted_as + 0 = 0 AND " + sqlIsVisible("j.group_id", rights)
                      + " ORDER BY j.id",
                  {});
}

Result<Page<JobRevision>> JobStore::revisions(JobId job, const RevisionQuery &query)
{
    const Result<int> rows = rowsToFetch(query.limit);
    const Result<qint64> below = numberBelow(query.cursor);
    if (!rows || !below)
        return rows ? below.error() : rows.error();
    auto revisions = m_database.select<JobRevision>(
        "SELECT " + selectedRevision
            + " FROM job_revisions r WHERE r.job_id = ? AND r.revision < ? ORDER BY r.revision DESC LIMIT ?",
        {job, *below, *rows}, readRevision);
    if (!revisions)
        return revisions.error();

    return toPage(std::move(*revisions), query.limit,
                  [](const JobRevision &revision) { return QString::number(revision.number); });
}

Result<JobRevision> JobStore::revision(JobId job, int number)
{
    const auto revisions = m_database.select<JobRevision>(
        "SELECT " + selectedRevision + " FROM job_revisions r WHERE r.job_id = ? AND r.revision = ?", {job, number},
        readRevision);
    if (!revisions)
        return revisions.error();
    if (revisions->empty())
        return Error{ErrorCode::NotFound, {}, u"job %1 has no revision %2"_s.arg(job.value).arg(number)};
    return revisions->front();
}

Result<JobRevision> JobStore::revisionAt(JobId job, Instant time)
{
    const auto number = m_database.selectNumber("SELECT COALESCE(MAX(CASE WHEN saved_at <= ? THEN revision END), "
                                                "MIN(revision)) FROM job_revisions WHERE job_id = ?",
                                                {time, job});
    return number ? revision(job, int(number->value_or(1))) : number.error();
}

void JobStore::write(const WriteSet &writes)
{
    // Changes come first, because a new job may take a name that one of them frees.
    BulkWrite changed(m_database, "jobs", jobColumns);
    addJobs(changed, writes.changedJobs);
    changed.update();

    BulkWrite added(m_database, "jobs", jobColumns);
    addJobs(added, writes.newJobs);
    added.insert();

    BulkWrite revisions(m_database, "job_revisions", "job_id, revision, saved_at, script_saved_at, note, spec");
    for (const auto &[job, revision] : writes.newRevisions) {
        revisions.add({job, revision->number, revision->savedAt, revision->scriptSavedAt,
                       SqlValue::nullIfEmpty(revision->note), QString::fromUtf8(toJson(revision->spec))});
    }
    revisions.insert();
}

} // namespace carillon
