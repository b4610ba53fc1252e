#include "replica.h"

#include "conditions.h"
#include "feedstore.h"
#include "jobstore.h"

namespace carillon {

Result<> Replica::catchUp(qint64 lastChange)
{
    const Result<> followed = lastChange == m_lastChange ? Result<>() : readFeed(lastChange);
    return followed ? readJobs() : followed;
}

Result<std::vector<JobRecord>> Replica::takeJobs(qint64 lastChange)
{
    if (const Result<> current = catchUp(lastChange); !current)
        return current.error();
    std::vector<JobRecord> jobs;
    jobs.reserve(m_jobs->size());
    for (auto &[id, job] : *m_jobs)
        jobs.push_back(std::move(job));
    m_jobs.reset();
    return jobs;
}

void Replica::noteOwnChange(const FeedEntry &entry)
{
    m_lastChange = entry.number;
    m_news.push_back(entry);
}

Result<> Replica::readFeed(qint64 lastChange)
{
    std::optional<FeedEntry> missed;
    if (const Result<> read =
            m_lastChange ? assignFrom(FeedStore(m_database).between(*m_lastChange, lastChange), missed) : Result<>();
        !read)
        return read;
    if (missed)
        m_staleJobs.unite(missed->seenWith(Rights::all()).jobs);
    else
        m_jobs.reset();
    m_news.push_back(missed.value_or(FeedEntry::ofUnknownChanges(lastChange)));
    m_lastChange = lastChange;
    return {};
}

Result<> Replica::readJobs()
{
    const auto take = [this](Result<std::vector<JobRecord>> jobs) -> Result<> {
        if (!jobs)
            return jobs.error();
        if (!m_jobs)
            m_jobs.emplace();
        for (JobRecord &job : *jobs)
            m_jobs->emplace_hint(m_jobs->end(), JobId(job.id), std::move(job));
        return {};
    };
    if (!m_jobs) {
        m_staleJobs = {};
        return take(JobStore(m_database).all());
    }
    for (const IdSet &part : m_staleJobs.split(rangesPerQuery)) {
        for (const IdSet::Range &range : part.ranges())
            m_jobs->erase(m_jobs->lower_bound({range.first}), m_jobs->upper_bound({range.last}));
        if (const Result<> taken = take(JobStore(m_database).findAll(part, Rights::all())); !taken)
            return taken;
    }
    m_staleJobs = {};
    return {};
}

} // namespace carillon
