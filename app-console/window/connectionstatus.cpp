#include "connectionstatus.h"

#include "accounts/passwordquestions.h"
#include "look/words.h"
#include "wording.h"

#include <QTimeZone>

namespace carillon {

ConnectionStatus::ConnectionStatus(Connection &connection) : m_connection(connection)
{
    setObjectName("connectionStatus");
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, &ConnectionStatus::showText);
    ticker->start(500ms);
    connect(&connection, &Connection::stateChanged, this, &ConnectionStatus::showState);
    showState();
}

void ConnectionStatus::showState()
{
    const Text text = [this] { return explain(); };
    switch (m_connection.state()) {
    case Connection::State::Live:
        m_banner->hide();
        break;
    case Connection::State::Interrupted:
        m_banner->say(Tone::Doubtful, text, {{"retryNow", TR("Retry now"), [this] { m_connection.retryNow(); }}});
        break;
    case Connection::State::SignedOut:
        m_banner->say(Tone::Doubtful, text, {{"signInAgain", TR("Sign in again…"), [this] {
                                                  PasswordQuestions::signInAgain(this, m_connection);
                                              }}});
        break;
    }
    m_banner->forbidClosing();
    showText();
}

void ConnectionStatus::showText()
{
    const bool isLive = m_connection.state() == Connection::State::Live;
    const QString state =
        isLive ? tr("Live on %1").arg(authorityOf(m_connection.api().currentAdmin())) : tr("Disconnected");
    const Result<TimeZone> zone = TimeZone::system();
    setText((isLive ? u"● "_s : u"○ "_s) + state + (zone ? u"  ·  "_s + zone->name() : QString()));
    if (const Tone wanted = isLive ? Tone::Muted : Tone::Doubtful; wanted != tone())
        setTone(wanted);
    if (!isLive) {
        m_banner->updateText();
        m_banner->setToolTip(plainToolTip(m_connection.interruption().cause.text()));
    }
}

QString ConnectionStatus::explain() const
{
    const Connection::Interruption &interruption = m_connection.interruption();
    const Instant now = m_connection.now();
    const QString age =
        Wording::roughSpan(std::chrono::ceil<std::chrono::seconds>(std::max(now - interruption.since, 1ms)));
    if (m_connection.state() == Connection::State::SignedOut)
        return tr("Your sign-in has ended. What you see is %1 old. Your tabs and drafts stay.").arg(age);
    const Duration wait = std::chrono::ceil<std::chrono::seconds>(interruption.nextTry - now);
    const ErrorCode cause =
        interruption.cause.code == ErrorCode::NoReply ? ErrorCode::Unreachable : interruption.cause.code;
    return tr("%1. What you see is %2 old.").arg(Words::of(cause), age) + u' '
        + (wait > 0ms ? tr("Trying again in %1.").arg(Wording::span(wait)) : tr("Trying again…"));
}

} // namespace carillon
