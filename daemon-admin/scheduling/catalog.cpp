#include "catalog.h"

namespace carillon {

JobEntry &Catalog::restore(JobRecord record)
{
    JobEntry &job = m_jobs[record.id];
    job.record = std::move(record);
    job.isStored = true;
    m_jobsByName.insert(job.spec().fullName(), &job);
    return job;
}

JobEntry *Catalog::find(JobId id)
{
    const auto job = m_jobs.find(id);
    return job == m_jobs.end() || job->second.record.deleted ? nullptr : &job->second;
}

JobEntry *Catalog::find(const QString &fullName)
{
    return m_jobsByName.value(fullName);
}

JobEntry &Catalog::add(JobId id)
{
    JobEntry &job = m_jobs[id];
    job.record.id = id;
    return job;
}

void Catalog::revise(JobEntry &job, GroupId group, JobRevision revision)
{
    if (job.record.revision)
        m_jobsByName.remove(job.spec().fullName());
    if (job.record.revision && job.record.group != group)
        m_jobsThatLeft.emplace_back(job.record.group, job.id());
    job.record.group = group;
    job.record.revision = std::make_shared<const JobRevision>(std::move(revision));
    m_jobsByName.insert(job.spec().fullName(), &job);
    m_newRevisions.emplace_back(job.id(), job.record.revision);
    touch(job);
}

void Catalog::remove(JobEntry &job)
{
    m_jobsByName.remove(job.spec().fullName());
    job.record.deleted = true;
    touch(job);
}

void Catalog::touch(JobEntry &job)
{
    if (!std::exchange(job.isChanged, true))
        m_changed.push_back(&job);
}

void Catalog::collectWrites(WriteSet &writes)
{
    for (const JobEntry *job : m_changed)
        (job->isStored ? writes.changedJobs : writes.newJobs).push_back(&job->record);
    writes.newRevisions = std::exchange(m_newRevisions, {});
    writes.jobsThatLeft = std::exchange(m_jobsThatLeft, {});
}

void Catalog::noteCommitted()
{
    for (JobEntry *job : std::exchange(m_changed, {})) {
        job->isStored = true;
        job->isChanged = false;
        if (job->record.deleted)
            m_jobs.erase(job->id());
    }
}

} // namespace carillon
