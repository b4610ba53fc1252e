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

    /// The epoch in which a change was committed. None if the feed does not hold it.
    Result<std::optional<qint64>> epochOf(qint64 number);
    /// Part of a transaction.
    void append(const FeedEntry &entry, qint64 epoch);

private:
    Database &m_database;
};

} // namespace carillon
