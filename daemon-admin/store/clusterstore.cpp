#include "clusterstore.h"

#include "conditions.h"

namespace carillon {

QString LeaseReading::leader() const
{
    // A lease that reaches too far was taken before the database's clock was set back.
    const bool isHeld =
        lease && lease->expiresAt > databaseTime && lease->expiresAt <= databaseTime + 2 * ClusterStore::leaseLength;
    return isHeld ? lease->holder : QString();
}

Result<> ClusterStore::waitForTurnToStart()
{
    const auto locked = m_database.selectNumber("SELECT GET_LOCK(LEFT(CONCAT('carillon.', DATABASE()), 64), 50)");
    if (!locked)
        return locked.error();
    return *locked == 1 ? Result<>()
                        : Error{ErrorCode::Conflict, "database", "another admin has been starting on it for too long"};
}

Result<LeaseReading> ClusterStore::readLease()
{
    LeaseReading reading;
    const Result<> read = m_database.forEachRow(
        "SELECT " + sqlMySqlTime + ", l.holder, l.expires_at FROM (SELECT 1) one LEFT JOIN lease l ON l.id = 1", {},
        [&](SqlRow &row) -> Result<> {
            QString holder;
            std::optional<Instant> expiresAt;
            row.read(reading.databaseTime, holder, expiresAt);
            if (expiresAt)
                reading.lease = {holder, *expiresAt};
            return {};
        });
    return read ? Result<LeaseReading>(reading) : read.error();
}

Result<bool> ClusterStore::claimLease(const std::optional<Lease> &seen, const QString &holder)
{
    const QString expiry = sqlMySqlTime + " + " + QString::number(leaseLength.count());
    const Result<int> claimed = seen
        ? m_database.execute("UPDATE lease SET holder = ?, expires_at = " + expiry
                                 + " WHERE id = 1 AND holder = ? AND expires_at = ?",
                             {holder, seen->holder, seen->expiresAt})
        : m_database.execute("INSERT IGNORE INTO lease VALUES (1, ?, " + expiry + ")", {holder});
    return claimed ? Result<bool>(*claimed == 1) : claimed.error();
}

Result<> ClusterStore::releaseLease(const QString &holder)
{
    return withoutCount(
        m_database.execute("UPDATE lease SET holder = '', expires_at = 0 WHERE id = 1 AND holder = ?", {holder}));
}

Result<std::vector<AdminRecord>> ClusterStore::admins(const LeaseReading &reading)
{
    return m_database.select<AdminRecord>(
        "SELECT id, name, state, version, started_at, seen_at, clock_offset, problem, key_fingerprint, token_hashes "
        "FROM admins ORDER BY name, started_at",
        {}, [&](SqlRow &row) {
            AdminRecord admin;
            QString hashes;
            row.read(admin.id, admin.name, admin.state, admin.version, admin.startedAt, admin.seenAt,
                     admin.clockOffsetMs, admin.problem, admin.keyFingerprint, hashes);
            admin.tokenHashes = hashes.split(u' ');
            if (std::chrono::abs(reading.databaseTime - admin.seenAt) > goneAfter)
                admin.state = AdminState::Gone;
            else if (admin.id == reading.leader() && admin.state == AdminState::StandingBy)
                admin.state = AdminState::Leading;
            return admin;
        });
}

Result<> ClusterStore::save(const AdminRecord &admin)
{
    return withoutCount(m_database.execute(
        "INSERT INTO admins VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON DUPLICATE KEY UPDATE state = VALUES(state), "
        "seen_at = VALUES(seen_at), clock_offset = VALUES(clock_offset), problem = VALUES(problem)",
        {admin.id, admin.name.left(255), admin.state, admin.version, admin.startedAt, admin.seenAt, admin.clockOffsetMs,
         admin.problem, admin.keyFingerprint, admin.tokenHashes.join(u' ')}));
}

Result<> ClusterStore::remove(const QString &id)
{
    return withoutCount(m_database.execute("DELETE FROM admins WHERE id = ?", {id}));
}

} // namespace carillon
