#pragma once

#include "database.h"
#include "records.h"

namespace carillon {

/// Follows what others write, through the change feed. It keeps the jobs up to date, because reading them all would
/// be most of a takeover.
class Replica
{
public:
    explicit Replica(Database &database) : m_database(database) {}

    /// Takes in the changes up to this number.
    Result<> catchUp(qint64 lastChange);
    /// Catches up, and hands over the jobs, in order of id.
    Result<std::vector<JobRecord>> takeJobs(qint64 lastChange);
    void noteOwnChange(const FeedEntry &entry);

    /// The changes since the last call.
    std::vector<FeedEntry> takeNews() { return std::exchange(m_news, {}); }

private:
    Result<> readFeed(qint64 lastChange);
    Result<> readJobs();

    Database &m_database;
    std::optional<qint64> m_lastChange;
    std::vector<FeedEntry> m_news;
    std::optional<std::map<JobId, JobRecord>> m_jobs;
    IdSet m_staleJobs;
};

} // namespace carillon
