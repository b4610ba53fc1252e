#pragma once

#include "database.h"
#include "queries.h"
#include "records.h"

namespace carillon {

/// Jobs and their revisions.
class JobStore
{
public:
    explicit JobStore(Database &database) : m_database(database) {}

    Result<std::vector<JobRecord>> all();
    Result<Page<Job>> page(const JobQuery &query, const Rights &rights, Instant now);
    Result<Job> find(JobId id, const Rights &rights, Instant now);

    Result<Page<JobRevision>> revisions(JobId job, const RevisionQuery &query);
    Result<JobRevision> revision(JobId job, int number);

    /// Part of a transaction.
    void write(const WriteSet &writes);

private:
    Result<std::vector<JobRecord>> select(const QString &condition, const SqlValues &values);

    Result<Instant> horizon(Instant now);

    Database &m_database;
};

Error noSuchJob(JobId id);

} // namespace carillon
