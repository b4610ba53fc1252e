#pragma once

#include "jobqueries.h"
#include "runstore.h"

namespace carillon {

/// Answers users' questions about the history, each through the index that spares it the most rows.
class RunSearch
{
public:
    RunSearch(Database &database, const Rights &rights) : m_database(database), m_rights(rights) {}

    Result<Page<Run>> page(const RunQuery &query);
    /// Highest first. The query's own cursor and limit do not count.
    Result<std::vector<qint64>> newestIds(const RunQuery &query, qint64 below, int count);
    Result<Page<RecentFires>> recentFires(const RecentQuery &query);
    /// The oldest of the job's latest few fires.
    Result<RunId> oldestOfLatest(JobId job, int fires);
    /// The first runs of the job's newest fires that are due in this time, or stand for a range that reaches into it.
    Result<std::vector<Run>> firesCovering(JobId job, Instant from, Instant to);

private:
    /// The highest ids that have been found so far.
    class Newest;

    Result<QString> sqlOfStrands(const RunQuery &query);
    Result<> search(const RunQuery &query, Newest &newest);
    Result<> searchJobs(const RunQuery &query, const QString &condition, Newest &newest);
    Result<> searchStrands(const RunQuery &query, const QString &ofStrands, const QString &condition, Newest &newest);
    Result<> searchIn(const QString &source, const QString &condition, Newest &newest);
    Result<> walkBuckets(JobId job, const QString &columns, const QString &condition, qint64 below, int count,
                         const std::function<void(SqlRow &)> &take);

    Database &m_database;
    const Rights &m_rights;
};

} // namespace carillon
