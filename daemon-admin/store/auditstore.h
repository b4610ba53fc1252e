#pragma once

#include "audit.h"
#include "database.h"
#include "queries.h"

namespace carillon {

class AuditStore
{
public:
    explicit AuditStore(Database &database) : m_database(database) {}

    Result<Page<AuditEntry>> page(const AuditQuery &query);
    /// Passes on the job's entries of these kinds, from this time backwards, for as long as `take` returns true.
    Result<> walkBack(JobId job, const std::vector<AuditAction> &actions, Instant from,
                      const std::function<bool(const AuditEntry &)> &take);

    /// Part of the transaction that makes the changes.
    void append(const std::vector<AuditEntry> &entries);

private:
    Database &m_database;
};

} // namespace carillon
