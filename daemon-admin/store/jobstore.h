#pragma once

#include "database.h"
#include "jobqueries.h"
#include "queries.h"
#include "records.h"

namespace carillon {

/// Jobs and their revisions.
class JobStore
{
public:
    explicit JobStore(Database &database) : m_database(database) {}

    Result<std::vector<JobRecord>> all();
    /// Those of the ids that exist and may be seen, in order of id.
    Result<std::vector<JobRecord>> findAll(const IdSet &ids, const Rights &rights);

    Result<Page<JobRevision>> revisions(JobId job, const RevisionQuery &query);
    Result<JobRevision> revision(JobId job, int number);
    /// The one in force then, or for an earlier time the first.
    Result<JobRevision> revisionAt(JobId job, Instant time);

    /// Part of a transaction.
    void write(const WriteSet &writes);

private:
    Result<std::vector<JobRecord>> select(const QString &condition, const SqlValues &values);

    Database &m_database;
};

Error noSuchJob(JobId id);

} // namespace carillon
