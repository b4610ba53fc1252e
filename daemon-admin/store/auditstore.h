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

    /// Part of the transaction that makes the changes.
    void append(const std::vector<AuditEntry> &entries);

private:
    Database &m_database;
};

} // namespace carillon
