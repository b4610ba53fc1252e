#pragma once

#include "clusterstore.h"

namespace carillon {

/// One admin's dealings with the lease, in rounds that block. It takes the lease when that is free, renews it, and
/// gives it up when the admin is unfit to lead.
class LeaseKeeper
{
public:
    static constexpr Duration largestClockOffset = 5s;

    struct Wish
    {
        bool mayTakeLease = true;
        bool mayKeepLease = true;
        QString problem; ///< What the scheduler suffers from.
    };

    struct Standing
    {
        /// Just before the lease was asked for.
        struct Renewal
        {
            Instant time;
            SteadyTime steadyTime;
        };

        QString leader; ///< Empty if there is none.
        std::optional<Renewal> renewal;
        AdminRecord self;
        std::vector<AdminRecord> others;
        Result<> written; ///< A database can answer and take no writes.
    };

    LeaseKeeper(const AdminRecord &self, const Clock &clock) : m_clock(clock), m_standing{.self = self} {}

    /// Fails if the database does not answer.
    Result<Standing> round(Database &database, const Wish &wish);
    Result<> leave(Database &database) const;

private:
    void judgeFitness(Instant before, Instant databaseTime, const QString &problem);
    bool wantsToClaim(const LeaseReading &reading, const Wish &wish);
    Result<> announce(ClusterStore &store, const LeaseReading &reading);

    const Clock &m_clock;
    Standing m_standing;
    std::optional<SteadyTime> m_announcedAt;
    std::optional<SteadyTime> m_rowMissingSince;
    SteadyTime m_holderGoesFirstUntil;
    bool m_wasHolder = false;
};

} // namespace carillon
