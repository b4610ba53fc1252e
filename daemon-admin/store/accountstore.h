#pragma once

#include "database.h"
#include "records.h"

namespace carillon {

/// Users, and the tokens that act for them.
class AccountStore
{
public:
    explicit AccountStore(Database &database) : m_database(database) {}

    Result<std::vector<UserRecord>> users();
    Result<std::vector<TokenRecord>> tokens();

    /// Part of a transaction.
    void write(const WriteSet &writes);

private:
    Database &m_database;
};

} // namespace carillon
