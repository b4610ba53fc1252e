#pragma once

#include "database.h"
#include "records.h"

namespace carillon {

/// The scheduler's two dealings with the database: loading all that it needs, and committing one step.
class StateStore
{
public:
    explicit StateStore(Database &database) : m_database(database) {}

    /// Takes a new epoch, after which nothing that was planned on an earlier snapshot can be committed.
    Result<Snapshot> takeOver();
    /// Writes all or nothing. `control.lastChange` is the number of this commit.
    Result<> commit(const Control &control, const WriteSet &writes, Instant now);
    /// Keeps an idle connection open, and notices if another admin has taken over.
    Result<> confirm(const Control &control);

private:
    Result<Control> takeEpoch();
    Result<> loadOlderRevisions(Snapshot &snapshot);

    Database &m_database;
};

} // namespace carillon
