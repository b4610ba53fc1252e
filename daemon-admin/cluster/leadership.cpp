#include "leadership.h"

#include "secrets.h"
#include "version.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(clusterLog, "carillon.cluster", QtInfoMsg)

constexpr Duration pauseBetweenRounds = 100ms;
/// What is left of the lease covers clocks that run at different speeds, and requests on their way.
constexpr Duration termLength = ClusterStore::leaseLength - 500ms;

} // namespace

Leadership::Leadership(const DatabaseAddress &address, const QString &id, const Clock &clock)
    : m_address(address)
    , m_clock(clock)
    , m_term(clock, address.dialect == SqlDialect::MySql ? id : QString())
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBetweenRounds);
    connect(&m_pause, &QTimer::timeout, this, &Leadership::beginRound);
}

Result<> Leadership::join(const QString &name, const AdminKeys &keys)
{
    m_identity = {{.name = name, .version = productVersion()}, m_term.holder(), keys.box.fingerprint()};
    std::ranges::transform(keys.globalTokens, std::back_inserter(m_identity.tokenHashes), hashToken);
    if (isSole()) {
        m_identity.startedAt = m_clock.now();
        return {};
    }

    Database database(m_address, Database::Role::Writer);
    const Result<> welcome = checkTokensAgree(database);
    const Result<LeaseKeeper::Standing> first =
        welcome ? m_keeper.emplace(m_identity, m_clock).round(database, {}) : welcome.error();
    if (!first)
        return first.error();
    m_thread.emplace("lease", m_address, Database::Role::Writer);
    takeRound(first);
    if (!m_term.isRunning())
        qCInfo(clusterLog) << "standing by";
    return {};
}

Result<> Leadership::checkTokensAgree(Database &database) const
{
    ClusterStore store(database);
    const Result<LeaseReading> reading = store.readLease();
    const Result<std::vector<AdminRecord>> admins = reading ? store.admins(*reading) : reading.error();
    if (!admins)
        return admins.error();
    for (const AdminRecord &other : *admins) {
        const bool sharesOne =
            std::ranges::find_first_of(other.tokenHashes, m_identity.tokenHashes) != other.tokenHashes.end();
        if (!sharesOne && other.state != AdminState::Gone)
            return Error{ErrorCode::Conflict, "executor-token",
                         "differs from that of the admin " + other.name + "; give all admins of a database the same"};
    }
    return {};
}

void Leadership::noteStep(const Result<> &health)
{
    m_steppedAt = m_clock.steady();
    if (std::exchange(m_schedulerHealth, health))
        m_schedulerFailingSince = m_clock.steady();
}

void Leadership::beginRound()
{
    const LeaseKeeper::Wish wish{m_isCampaigning && m_schedulerHealth && m_clock.steady() - m_steppedAt < 1s,
                                 m_schedulerHealth
                                     || m_clock.steady() - m_schedulerFailingSince < ClusterStore::leaseLength,
                                 m_schedulerHealth ? QString() : m_schedulerHealth.error().text()};
    m_thread->run([this, wish](Database &database) { return m_keeper->round(database, wish); }, this,
                  [this](const Result<LeaseKeeper::Standing> &standing) { takeRound(standing); });
}

void Leadership::takeRound(const Result<LeaseKeeper::Standing> &standing)
{
    if (m_hasLeft)
        return;
    // If the term has lapsed, what was queued in it must go before another begins.
    announceTerm();
    m_contact = standing ? Result<>() : standing.error();
    if (standing) {
        if (standing->self.state == AdminState::WrongClock && m_standing.self.state != AdminState::WrongClock)
            qCWarning(clusterLog).noquote() << "this admin will not lead:" << standing->self.problem;
        if (!standing->written && m_standing.written)
            qCWarning(clusterLog).noquote() << "the database takes no writes:" << standing->written.error().detail;
        m_standing = *standing;
        m_answeredAt = m_clock.steady();
        if (const auto &renewal = standing->renewal)
            m_term.extendTo(renewal->time + termLength, renewal->steadyTime + termLength);
        else if (standing->leader != m_term.holder())
            m_term.end();
    }
    announceTerm();
    m_pause.start();
}

void Leadership::announceTerm()
{
    const bool isLeading = m_term.isRunning();
    if (std::exchange(m_wasLeading, isLeading) == isLeading)
        return;
    qCInfo(clusterLog) << (isLeading ? "leading" : "no longer leading");
    emit(isLeading ? termBegan() : termEnded());
}

void Leadership::leave(const std::function<void()> &done)
{
    m_hasLeft = true;
    m_pause.stop();
    m_term.end();
    if (!m_thread) {
        done();
        return;
    }
    m_thread->run([this](Database &database) { return m_keeper->leave(database); }, this,
                  [done](const Result<> &) { done(); });
}

Result<> Leadership::checkContact() const
{
    if (!m_contact)
        return m_contact;
    if (!isSole() && m_clock.steady() - m_answeredAt > ClusterStore::leaseLength)
        return Error{ErrorCode::Storage, m_address.displayName(), "does not answer"};
    return {};
}

Result<> Leadership::checkIsReady() const
{
    for (const Result<> &part : {checkContact(), m_standing.written, m_schedulerHealth}) {
        if (!part)
            return part;
    }
    if (m_standing.self.state == AdminState::WrongClock && m_standing.leader.isEmpty())
        return noLeader();
    return {};
}

Result<> Leadership::checkKeysAgree() const
{
    for (const AdminRecord &other : m_standing.others) {
        if (other.keyFingerprint != m_identity.keyFingerprint)
            return Error{ErrorCode::Conflict,
                         {},
                         "the admin " + other.name + " could not read this; give it the key file of " + m_identity.name
                             + " and restart it"};
    }
    return {};
}

Error Leadership::noLeader() const
{
    QString detail = "no admin leads";
    std::vector<AdminRecord> admins = m_standing.others;
    admins.push_back(m_standing.self);
    for (const AdminRecord &admin : admins) {
        if (!admin.problem.isEmpty())
            detail += "; " + admin.name + ": " + admin.problem;
    }
    return {ErrorCode::Unavailable, {}, detail};
}

Result<std::vector<AdminStatus>> Leadership::listAdmins(Database &database) const
{
    Result<std::vector<AdminRecord>> admins = std::vector{m_identity};
    if (isSole()) {
        admins->front().state = AdminState::Leading;
        admins->front().seenAt = m_clock.now();
    } else {
        const Result<LeaseReading> reading = ClusterStore(database).readLease();
        admins = reading ? ClusterStore(database).admins(*reading) : reading.error();
    }
    if (!admins)
        return admins.error();
    std::vector<AdminStatus> listed;
    for (const AdminRecord &admin : *admins)
        listed.emplace_back(admin).isAnswering = admin.id == m_identity.id;
    return listed;
}

} // namespace carillon
