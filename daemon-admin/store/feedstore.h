#pragma once

#include "change.h"
#include "database.h"

namespace carillon {

/// The newest entries of the change feed, from which a client that lost its connection catches up.
class FeedStore
{
public:
    static constexpr qint64 entriesKept = 10'000;

    explicit FeedStore(Database &database) : m_database(database) {}

    /// All changes after one number and up to another, as one entry. None if the feed does not hold them all.
    Result<std::optional<FeedEntry>> between(qint64 after, qint64 last);

    /// Part of a transaction.
    void append(const FeedEntry &entry);

private:
    Database &m_database;
};

} // namespace carillon
