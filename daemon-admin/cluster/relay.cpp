#include "relay.h"

#include "mailstore.h"
#include "secrets.h"

namespace carillon {

namespace {

/// Longer than a takeover, and shorter than an executor's patience.
constexpr Duration longestWaitForLeader = 8s;
/// For the reply of a leader that has just handed over.
constexpr Duration longestWaitForLastReply = 2s;

Error unknownOutcome(const QString &cause)
{
    return {ErrorCode::NoReply, {}, "the call may or may not have taken effect: " + cause};
}

} // namespace

Relay::Relay(const DatabaseAddress &address, const KeyPair &keys, const Leadership &leadership, const Clock &clock,
             HttpHandler receive)
    : m_address(address)
    , m_keys(keys)
    , m_leadership(leadership)
    , m_clock(clock)
    , m_receive(std::move(receive))
{
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    connect(&m_pause, &QTimer::timeout, this, &Relay::beginRound);
    connect(&leadership, &Leadership::termBegan, this, &Relay::hurry);
}

void Relay::start()
{
    if (m_address.dialect == SqlDialect::MySql) {
        m_thread.emplace("relay", m_address, Database::Role::Writer);
        m_pause.start(0ms);
    }
}

void Relay::forward(const HttpRequest &request, const QObject *context, Callback<HttpResponse> done)
{
    m_pending[QString::fromLatin1(randomHex(16))] = {request, context, std::move(done), m_clock.steady()};
    hurry();
}

void Relay::flush(const std::function<void()> &done)
{
    if (!m_thread) {
        done();
        return;
    }
    m_thread->run([this, mail = OutgoingMail{.replies = std::exchange(m_replies, {})}](
                      Database &database) { return exchangeMail(database, m_keys, mail); },
                  this,
                  [this, done](const IncomingMail &received) {
                      takeReplies(received);
                      done();
                  });
}

void Relay::hurry()
{
    m_lastMailAt = m_clock.steady();
    m_isHurried = true;
    if (m_pause.isActive())
        m_pause.start(0ms);
}

void Relay::beginRound()
{
    m_isHurried = false;
    const auto mail = std::make_shared<OutgoingMail>();
    mail->replies = std::exchange(m_replies, {});
    mail->takesCalls = m_isCollecting && m_leadership.term().isRunning();
    std::vector<std::pair<QString, Error>> givenUp;
    for (auto &[id, call] : m_pending) {
        if (const std::optional<Error> error = review(id, call, *mail))
            givenUp.emplace_back(id, *error);
    }
    for (const auto &[id, error] : givenUp)
        finish(id, error);

    const bool tidies = mail->takesCalls && m_clock.steady() - m_tidiedAt > 1min;
    if (tidies)
        m_tidiedAt = m_clock.steady();
    m_thread->run(
        [this, mail, tidies](Database &database) {
            if (tidies)
                std::ignore = MailStore(database).removeOldLetters();
            return exchangeMail(database, m_keys, *mail);
        },
        this, [this, mail](const IncomingMail &received) { endRound(*mail, received); });
}

std::optional<Error> Relay::review(const QString &id, Pending &call, OutgoingMail &mail)
{
    const SteadyTime now = m_clock.steady();
    const QString &leader = m_leadership.leader();
    const bool isOverdue = !call.context || now - call.since > longestWaitForLeader;
    if (call.recipient.isEmpty()) {
        if (isOverdue) {
            const Result<> ready = m_leadership.checkIsReady();
            return ready ? m_leadership.noLeader() : ready.error();
        }
        call.recipient = leader;
        if (!leader.isEmpty())
            mail.calls.push_back({id, leader, call.request});
        return std::nullopt;
    }

    const bool isOrphaned = call.recipient != leader || !m_leadership.checkContact();
    call.orphanedAt = isOrphaned ? std::optional(call.orphanedAt.value_or(now)) : std::nullopt;
    if (!call.isCollected && (isOrphaned || isOverdue))
        mail.withdrawals.push_back({id, call.recipient});
    if (!call.context || (isOrphaned && now - *call.orphanedAt > longestWaitForLastReply))
        return unknownOutcome("the leading admin has not answered");
    return std::nullopt;
}

void Relay::endRound(const OutgoingMail &sent, const IncomingMail &received)
{
    takeReplies(received);
    if (!received.committed) {
        noteFailure(sent, received);
        m_pause.start(250ms);
        return;
    }
    for (const RelayedCall &withdrawal : sent.withdrawals) {
        const auto call = m_pending.find(withdrawal.id);
        if (call != m_pending.end() && received.withdrawn.contains(withdrawal.id))
            call->second.recipient.clear();
        else if (call != m_pending.end())
            call->second.isCollected = true;
    }
    for (const RelayedCall &call : received.calls)
        serve(call);
    m_pause.start(pause());
}

void Relay::takeReplies(const IncomingMail &received)
{
    for (const auto &[id, peer, response] : received.replies)
        finish(id, response ? Result<HttpResponse>(*response) : unknownOutcome("the leading admin lost its database"));
}

void Relay::noteFailure(const OutgoingMail &sent, const IncomingMail &received)
{
    const Error &error = received.committed.error();
    if (m_clock.steady() - m_lastMailAt < MailStore::lifetime)
        m_replies.append_range(sent.replies);
    if (error.code != ErrorCode::NoReply) {
        for (const RelayedCall &posted : sent.calls) {
            if (m_pending.contains(posted.id))
                m_pending[posted.id].recipient.clear();
        }
        return;
    }

    // These letters may be there or gone, so nobody should wait for what comes of them.
    for (const RelayedCall &posted : sent.calls)
        finish(posted.id, unknownOutcome(error.detail));
    for (const QString &id : received.withdrawn)
        finish(id, unknownOutcome(error.detail));
    for (const RelayedCall &call : received.calls) {
        m_lastMailAt = m_clock.steady();
        m_replies.push_back({call.id, call.peer});
    }
}

void Relay::serve(const RelayedCall &call)
{
    m_lastMailAt = m_clock.steady();
    auto *exchange = new QObject(this);
    const auto reply = [this, exchange, id = call.id, peer = call.peer](const HttpResponse &response) {
        exchange->deleteLater();
        m_replies.push_back({id, peer, response});
        hurry();
    };
    m_receive(call.request, HttpResponder(exchange, reply));
}

void Relay::finish(const QString &id, const Result<HttpResponse> &outcome)
{
    if (const auto call = m_pending.extract(id); call && call.mapped().context)
        call.mapped().done(outcome);
}

Duration Relay::pause() const
{
    if (m_isHurried)
        return 0ms;
    const bool expectsCalls = m_leadership.term().isRunning() && m_leadership.hasCompany();
    if (m_pending.empty() && !expectsCalls)
        return 500ms;
    return m_clock.steady() - m_lastMailAt < 500ms ? 3ms : 25ms;
}

} // namespace carillon
