#include "channel.h"

#include "fieldchecks.h"
#include "jobrules.h"

#include <QUrl>

namespace carillon {

namespace {

constexpr qsizetype longestUrl = 2000;
constexpr qsizetype largestAuthorities = qsizetype(64) * 1024;

Result<> refuseIf(bool isWrong, const QString &detail)
{
    return isWrong ? Error::invalid(detail) : Result<>();
}

Result<> checkUrl(ChannelKind kind, const QString &text)
{
    const QUrl url(text, QUrl::StrictMode);
    const bool isSound = url.isValid() && !url.host().isEmpty() && !url.hasFragment() && text.size() <= longestUrl;
    if (kind != ChannelKind::Email)
        return refuseIf(!isSound || (url.scheme() != "https" && url.scheme() != "http"),
                        Problem::tr("must be a URL that starts with https:// or http://"));
    const bool isServerOnly = url.userInfo().isEmpty() && url.path().size() <= 1 && !url.hasQuery();
    return refuseIf(!isSound || !isServerOnly || !QStringList{"smtp", "smtps", "smtp+plain"}.contains(url.scheme()),
                    Problem::tr("must be smtp://HOST:PORT for STARTTLS, smtps://HOST:PORT for TLS, or "
                                "smtp+plain://HOST:PORT for neither"));
}

Result<> checkSecret(const ChannelSpec &spec, const QString &secret)
{
    if (spec.kind == ChannelKind::Slack || spec.kind == ChannelKind::WeCom)
        return refuseIf(!secret.isEmpty(), Problem::tr("this service takes none; its URL is the secret"));
    if (spec.kind == ChannelKind::Webhook && secret.size() < 16)
        return Error::invalid(Problem::tr("needs at least 16 characters, to sign with"));
    if (spec.kind == ChannelKind::Email && spec.user.isEmpty() != secret.isEmpty())
        return Error::invalid(Problem::tr("a login needs both a user and a password"));
    return checkLine(secret, 1000);
}

Result<> checkMailFields(const ChannelSpec &spec, const ChannelAccess &access)
{
    if (spec.kind != ChannelKind::Email) {
        const QString onlyForMail = Problem::tr("is for e-mail only");
        return firstFault({{"user"_L1, refuseIf(!spec.user.isEmpty(), onlyForMail)},
                           {"from"_L1, refuseIf(!spec.from.isEmpty(), onlyForMail)},
                           {"to"_L1, refuseIf(!spec.to.isEmpty(), onlyForMail)}});
    }
    const bool isPlain = QUrl(access.url).scheme() == "smtp+plain";
    const bool hasGroups = spec.hasAllGroups || !spec.groups.isEmpty();
    return firstFault(
        {{"user"_L1, checkLine(spec.user)},
         {"user"_L1, refuseIf(isPlain && !spec.user.isEmpty(), Problem::tr("a login needs STARTTLS or TLS"))},
         {"from"_L1, spec.from.isEmpty() ? Error::invalid(Problem::tr("must not be empty")) : checkEmail(spec.from)},
         {"to"_L1, checkDistinct(spec.to, checkEmail)},
         {"to"_L1, refuseIf(hasGroups && spec.to.isEmpty(), Problem::tr("needs an address for the groups' alarms"))}});
}

Result<> checkAuthorities(const QString &pem)
{
    if (!pem.isEmpty() && (!pem.contains("-----BEGIN CERTIFICATE-----"_L1) || pem.contains("PRIVATE KEY"_L1)))
        return Error::invalid(Problem::tr("must be certificates in PEM, and no key"));
    return checkBlock(pem, largestAuthorities);
}

} // namespace

QString ChannelAccess::server() const
{
    return QUrl(url).toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery);
}

Duration shortestPauseOf(ChannelKind kind)
{
    // These two take 20 messages a minute, Slack one a second, and Feishu 100 a minute.
    return kind == ChannelKind::DingTalk || kind == ChannelKind::WeCom ? 4s : 1s;
}

Result<> checkChannel(const ChannelSpec &spec, const ChannelAccess &access)
{
    const Result<> common = firstFault({
        {"name"_L1, checkChannelName(spec.name)},
        {"url"_L1, checkUrl(spec.kind, access.url)},
        {"secret"_L1, checkSecret(spec, access.secret)},
        {"groups"_L1, checkDistinct(spec.groups, checkGroupName)},
        {"pause"_L1, checkAtLeast(spec.pause, shortestPauseOf(spec.kind))},
        {"pause"_L1, refuseIf(spec.pause > 12h, Problem::tr("must be at most 12h"))},
        {"authorities"_L1, checkAuthorities(spec.authorities)},
    });
    return common ? checkMailFields(spec, access) : common;
}

} // namespace carillon
