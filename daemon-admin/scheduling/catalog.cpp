#include "catalog.h"

#include <ranges>

namespace carillon {

JobEntry &Catalog::restore(JobRecord record)
{
    JobEntry &job = m_jobs[record.id];
    job.record = std::move(record);
    job.isStored = true;
    index(job);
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

std::vector<JobEntry *> Catalog::allThat(const std::function<bool(const JobSpec &)> &matches)
{
    std::vector<JobEntry *> found;
    for (auto &[id, job] : m_jobs) {
        if (!job.record.deleted && matches(job.spec()))
            found.push_back(&job);
    }
    std::ranges::sort(found, {}, &JobEntry::id);
    return found;
}

std::vector<JobEntry *> Catalog::jobsNaming(const QString &fullName) const
{
    const auto found = m_jobsByLink.constFind(fullName);
    if (found == m_jobsByLink.cend())
        return {};
    const auto jobs = std::views::values(*found);
    return {jobs.begin(), jobs.end()};
}

std::vector<JobEntry *> Catalog::jobsAfter(const JobEntry &job)
{
    if (m_jobsByLink.isEmpty())
        return {};
    const QString name = job.spec().fullName();
    std::vector<JobEntry *> jobs = jobsNaming(name);
    std::erase_if(jobs, [&name](const JobEntry *other) { return !other->spec().fullNamesOfParents().contains(name); });
    for (const QString &child : job.spec().fullNamesOfChildren()) {
        // In the middle of a job file, it may not be there yet.
        if (JobEntry *entry = find(child); entry && !entry->spec().fullNamesOfParents().contains(name))
            jobs.push_back(entry);
    }
    return jobs;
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
        unindex(job);
    if (job.record.revision && job.record.group != group)
        m_jobsThatLeft.emplace_back(job.record.group, job.id());
    job.record.group = group;
    job.record.revision = std::make_shared<const JobRevision>(std::move(revision));
    index(job);
    m_newRevisions.emplace_back(job.id(), job.record.revision);
    touch(job);
}

void Catalog::remove(JobEntry &job)
{
    unindex(job);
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

void Catalog::index(JobEntry &job)
{
    m_jobsByName.insert(job.spec().fullName(), &job);
    for (const QString &name : job.spec().fullNamesOfChildren() + job.spec().fullNamesOfParents())
        m_jobsByLink[name].emplace(job.id(), &job);
}

void Catalog::unindex(JobEntry &job)
{
    m_jobsByName.remove(job.spec().fullName());
    for (const QString &name : job.spec().fullNamesOfChildren() + job.spec().fullNamesOfParents()) {
        m_jobsByLink[name].erase(job.id());
        if (m_jobsByLink[name].empty())
            m_jobsByLink.remove(name);
    }
}

} // namespace carillon
