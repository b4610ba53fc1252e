#pragma once

#include "cluster.h"
#include "database.h"

namespace carillon {

struct Lease
{
    QString holder; ///< Empty once it has been given up.
    Instant expiresAt;
};

struct LeaseReading
{
    Instant databaseTime;
    std::optional<Lease> lease; ///< None if someone has deleted the row.

    /// Empty if the lease has run out.
    QString leader() const;
};

struct AdminRecord : AdminStatus
{
    QString id;              ///< New at each start.
    QString keyFingerprint;  ///< Of the key of the secrets.
    QStringList tokenHashes; ///< Of its global executor tokens.
};

/// The admins that share a MySQL database, and the lease that one of them holds. Times are by the database's clock.
class ClusterStore
{
public:
    static constexpr Duration leaseLength = 3s;
    static constexpr Duration goneAfter = 5s;

    explicit ClusterStore(Database &database) : m_database(database) {}

    /// Lets one admin at a time migrate the database and give it a first user. It lasts as long as the connection.
    Result<> waitForTurnToStart();

    Result<LeaseReading> readLease();
    /// Takes or renews the lease. False if it is no longer as it was seen.
    Result<bool> claimLease(const std::optional<Lease> &seen, const QString &holder);
    Result<> releaseLease(const QString &holder);

    /// In order of name, each in the state that it is in by this reading.
    Result<std::vector<AdminRecord>> admins(const LeaseReading &reading);
    Result<> save(const AdminRecord &admin);
    Result<> remove(const QString &id);

private:
    Database &m_database;
};

} // namespace carillon
