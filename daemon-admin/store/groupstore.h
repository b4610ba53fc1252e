#pragma once

#include "database.h"
#include "records.h"

namespace carillon {

/// Groups and their executors.
class GroupStore
{
public:
    explicit GroupStore(Database &database) : m_database(database) {}

    Result<std::vector<GroupRecord>> groups();
    Result<std::vector<ExecutorRecord>> executors();

    /// Part of a transaction.
    void write(const WriteSet &writes);

private:
    Database &m_database;
};

} // namespace carillon
