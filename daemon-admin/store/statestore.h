#pragma once

#include "database.h"
#include "records.h"

namespace carillon {

/// The scheduler's dealings with the database: loading all that it needs, and committing one step.
/// `ErrorCode::Conflict` means that someone else has written since, and that nothing was changed.
class StateStore
{
public:
    explicit StateStore(Database &database) : m_database(database) {}

    /// The jobs as of a change, in order of id.
    using JobSource = std::function<Result<std::vector<JobRecord>>(qint64 lastChange)>;

    /// Takes a new epoch, after which nothing that was planned on an earlier snapshot can be committed. With a holder,
    /// only if the lease is that holder's; if not, the error is `Unavailable`.
    Result<Snapshot> takeOver(const QString &leaseHolder = {}, const JobSource &jobs = {});
    Result<Control> readControl();
    /// Users, tokens, groups and executors, each as they are when it comes to them.
    Result<Snapshot> readAccess();
    /// Writes all or nothing. `control.lastChange` is the number of this commit and of its feed entry.
    Result<> commit(const Control &control, const WriteSet &writes, const FeedEntry &entry, Instant now);
    /// After `NoReply` from a commit. None if that can no longer be told.
    Result<std::optional<bool>> wasCommitted(const Control &control);
    /// Keeps an idle connection open, and notices another writer.
    Result<> confirm(const Control &control);

    /// For writing from outside the scheduler, in one transaction with the reads of `prepare`.
    /// A scheduler that is running notices the new epoch, and loads its state again.
    Result<> interject(const std::function<Result<>(Control &, WriteSet &)> &prepare, Instant now);

private:
    Result<Control> nextEpoch();
    Result<> checkHoldsLease(const QString &holder);
    Result<> write(const Control &control, const WriteSet &writes, const FeedEntry &entry, Instant now);
    Result<> loadOlderRevisions(Snapshot &snapshot);

    Database &m_database;
};

} // namespace carillon
