#include "leasekeeper.h"

#include "timetext.h"

namespace carillon {

namespace {

constexpr Duration renewalInterval = 500ms;
constexpr Duration announceInterval = 1s;
/// After an outage the lease has run out, but its holder is the one that knows what it has sent.
constexpr Duration holdersHeadStart = 1s;
constexpr Duration listedAfterGoing = 24h;

} // namespace

Result<LeaseKeeper::Standing> LeaseKeeper::round(Database &database, const Wish &wish)
{
    ClusterStore store(database);
    const Standing::Renewal start{m_clock.now(), m_clock.steady()};
    const Result<LeaseReading> reading = store.readLease();
    if (!reading || m_clock.steady() - start.steadyTime > holdersHeadStart)
        m_holderGoesFirstUntil = m_clock.steady() + holdersHeadStart;
    if (!reading)
        return reading.error();

    const AdminState stateBefore = m_standing.self.state;
    const QString &id = m_standing.self.id;
    judgeFitness(start.time, reading->databaseTime, wish.problem);
    m_standing.renewal.reset();
    m_standing.leader = reading->leader();
    const bool mayLead = wish.mayKeepLease && m_standing.self.state != AdminState::WrongClock;
    if (!mayLead && m_standing.leader == id) {
        m_standing.written = store.releaseLease(id);
        m_standing.leader.clear();
    } else if (wantsToClaim(*reading, wish) && mayLead) {
        const Result<bool> claimed = store.claimLease(reading->lease, id);
        m_standing.written = claimed ? Result<>() : claimed.error();
        if (claimed && *claimed) {
            m_wasHolder = true;
            m_standing.renewal = start;
            m_standing.leader = id;
        }
    }

    if (!m_announcedAt || m_clock.steady() - *m_announcedAt >= announceInterval || m_standing.self.state != stateBefore)
        m_standing.written = announce(store, *reading);
    return m_standing;
}

void LeaseKeeper::judgeFitness(Instant before, Instant databaseTime, const QString &problem)
{
    // The database read its clock at some time during the query, so this is the least that the offset can be.
    const auto [earliest, latest] = std::minmax({before, m_clock.now()});
    const Duration offset = std::clamp(databaseTime, earliest, latest) - databaseTime;

    AdminRecord &self = m_standing.self;
    self.clockOffsetMs = offset.count();
    self.seenAt = databaseTime;
    if (self.startedAt == Instant())
        self.startedAt = databaseTime;
    self.state = problem.isEmpty() ? AdminState::StandingBy : AdminState::Failing;
    self.problem = problem;
    if (std::chrono::abs(offset) > largestClockOffset) {
        self.state = AdminState::WrongClock;
        self.problem = u"its clock is %1 %2 the database's, and the limit is %3"_s.arg(
            formatDuration(std::chrono::round<std::chrono::seconds>(std::chrono::abs(offset))),
            offset > 0ms ? u"ahead of"_s : u"behind"_s, formatDuration(largestClockOffset));
    }
}

bool LeaseKeeper::wantsToClaim(const LeaseReading &reading, const Wish &wish)
{
    const SteadyTime now = m_clock.steady();
    if (!reading.lease) {
        // Its holder is still leading, and will put it back.
        m_rowMissingSince = m_rowMissingSince.value_or(now);
        return m_wasHolder || (wish.mayTakeLease && now - *m_rowMissingSince >= ClusterStore::leaseLength);
    }
    m_rowMissingSince.reset();
    const Lease &lease = *reading.lease;
    m_wasHolder = lease.holder == m_standing.self.id;
    if (m_wasHolder && reading.leader().isEmpty())
        return wish.mayTakeLease;
    if (m_wasHolder)
        return std::chrono::abs(reading.databaseTime + ClusterStore::leaseLength - lease.expiresAt) >= renewalInterval;
    return wish.mayTakeLease && reading.leader().isEmpty() && (lease.holder.isEmpty() || now >= m_holderGoesFirstUntil);
}

Result<> LeaseKeeper::announce(ClusterStore &store, const LeaseReading &reading)
{
    const AdminRecord &self = m_standing.self;
    m_announcedAt = m_clock.steady();
    Result<> written = store.save(self);
    const Result<std::vector<AdminRecord>> admins = store.admins(reading);
    if (!admins)
        return admins.error();
    m_standing.others.clear();
    for (const AdminRecord &admin : *admins) {
        const bool isReplaced = admin.name == self.name && admin.state == AdminState::Gone && admin.id != self.id;
        if (isReplaced || reading.databaseTime - admin.seenAt > listedAfterGoing)
            written = store.remove(admin.id);
        else if (admin.id != self.id && admin.state != AdminState::Gone)
            m_standing.others.push_back(admin);
    }
    return written;
}

Result<> LeaseKeeper::leave(Database &database) const
{
    ClusterStore store(database);
    const Result<> released = store.releaseLease(m_standing.self.id);
    return released ? store.remove(m_standing.self.id) : released;
}

} // namespace carillon
