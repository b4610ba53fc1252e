#include "messenger.h"

#include "channelkeeping.h"
#include "groupsecrets.h"
#include "mailtext.h"

#include <QUrl>
#include <QUrlQuery>

namespace carillon {

namespace {

constexpr qsizetype largestMail = 100'000;
constexpr qsizetype longestProblem = 300;
constexpr qsizetype shortestKey = 12;

/// Servers repeat what they were sent in their errors, and more people see an error than may know the URL.
QString withoutAccess(const QString &text, const ChannelAccess &access)
{
    const QUrl url(access.url);
    QStringList keys = url.path().split(u'/');
    for (const auto &[name, value] : QUrlQuery(url).queryItems())
        keys.append(value);
    keys.removeIf([](const QString &key) { return key.size() < shortestKey; });
    keys << access.secret << url.password();
    keys.removeIf([](const QString &key) { return key.size() < shortestSecret; });
    return maskSecrets(text, keys);
}

} // namespace

Messenger::Messenger(const SecretBox &box, const Clock &clock) : m_box(box), m_clock(clock) {}

Messenger::~Messenger()
{
    m_isEnding = true;
}

void Messenger::send(const ChannelRecord &channel, const QString &recipient, std::vector<ToldAlarm> alarms,
                     const QObject *context, const std::function<void(const SendOutcome &)> &done)
{
    auto work = [this, channel, recipient, alarms = std::move(alarms)]() -> SendOutcome {
        const Result<ChannelAccess> access = openAccess(m_box, channel);
        if (!access)
            return {access.error()};
        SendOutcome outcome = sendNow(channel.spec, *access, recipient, alarms);
        if (!outcome.result) {
            const QString problem = withoutAccess(outcome.result.error().detail, *access);
            outcome.result = Error{ErrorCode::Protocol, {}, printable(shortened(problem, longestProblem))};
        }
        return outcome;
    };
    m_threads.try_emplace(channel.id, u"alarms"_s).first->second.run(std::move(work), context, done);
}

SendOutcome Messenger::sendNow(const ChannelSpec &channel, const ChannelAccess &access, const QString &recipient,
                               const std::vector<ToldAlarm> &alarms) const
{
    const SpokenLanguage language(channel.language);
    if (channel.kind == ChannelKind::Email) {
        const AlarmMessage message = AlarmMessage::compose(alarms, {largestMail});
        return {submitMail(channel, access, recipient, mailText(message, channel.from, recipient, m_clock.now()),
                           m_isEnding)};
    }
    const Result<HttpResponse> reply =
        postJson(webhookRequest(channel.kind, access, alarms, m_clock.now()), channel.authorities, m_isEnding);
    return reply ? outcomeOfReply(channel.kind, *reply) : SendOutcome{reply.error()};
}

} // namespace carillon
