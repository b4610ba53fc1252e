#pragma once

#include "databasethread.h"
#include "groupvault.h"
#include "leasekeeper.h"
#include "term.h"

#include <QTimer>

namespace carillon {

/// This admin's place among those that share its database, on the network thread. On SQLite it is the only one, and
/// leads for good.
class Leadership : public QObject
{
    Q_OBJECT

public:
    Leadership(const DatabaseAddress &address, const QString &id, const Clock &clock);

    /// Waits for the first round. Refuses to join admins whose executors would not know this one.
    Result<> join(const QString &name, const AdminKeys &keys);
    /// An admin whose scheduler fails or is stuck takes no lease, and if it fails, soon gives up the one that it has.
    void noteStep(const Result<> &health);
    void stopCampaigning() { m_isCampaigning = false; }
    /// Ends the term, and frees the lease for another admin to take at once.
    void leave(const std::function<void()> &done);

    bool isSole() const { return m_term.holder().isEmpty(); }
    const Term &term() const { return m_term; }
    /// Empty if there is none.
    const QString &leader() const { return m_standing.leader; }
    bool hasCompany() const { return !m_standing.others.empty(); }

    /// Whether the database answers.
    Result<> checkContact() const;
    /// Whether a change made through this admin can be stored, as far as it knows.
    Result<> checkIsReady() const;
    /// Whether every admin could open what this one seals.
    Result<> checkKeysAgree() const;
    Error noLeader() const;

    /// Safe from any thread once this admin has joined.
    Result<std::vector<AdminStatus>> listAdmins(Database &database) const;

signals:
    void termBegan();
    void termEnded();

private:
    Result<> checkTokensAgree(Database &database) const;
    void beginRound();
    void takeRound(const Result<LeaseKeeper::Standing> &standing);
    void announceTerm();

    DatabaseAddress m_address;
    const Clock &m_clock;
    Term m_term;
    AdminRecord m_identity;
    std::optional<LeaseKeeper> m_keeper; ///< The thread's, once started.
    LeaseKeeper::Standing m_standing;
    Result<> m_contact;
    SteadyTime m_answeredAt;
    Result<> m_schedulerHealth;
    SteadyTime m_schedulerFailingSince;
    SteadyTime m_steppedAt;
    bool m_isCampaigning = true;
    bool m_hasLeft = false;
    bool m_wasLeading = false;
    QTimer m_pause;
    std::optional<DatabaseThread> m_thread;
};

} // namespace carillon
