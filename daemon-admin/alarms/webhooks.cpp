#include "webhooks.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageAuthenticationCode>
#include <QUrl>

namespace carillon {

namespace {

struct GenericPayload
{
    QString title;
    QString text;
    std::vector<ToldAlarm> alarms;
};

} // namespace

template<>
constexpr auto jsonFields<GenericPayload> =
    std::tuple{field("title", &GenericPayload::title), field("text", &GenericPayload::text),
               field("alarms", &GenericPayload::alarms)};

namespace {

QByteArray signature(const QByteArray &message, const QByteArray &key)
{
    return QMessageAuthenticationCode::hash(message, key, QCryptographicHash::Sha256).toBase64();
}

QByteArray secondsOf(Instant time)
{
    return QByteArray::number(toEpochMs(time) / 1000);
}

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString escapedForSlack(QString text)
{
    return text.replace(u'&', "&amp;"_L1).replace(u'<', "&lt;"_L1).replace(u'>', "&gt;"_L1);
}

/// WeCom and Feishu read mentions out of plain text and have no escape, so an invisible space breaks the tag.
QString withoutTags(QString text)
{
    return text.replace(u'<', u"<\u200B"_s);
}

/// Signed as the Standard Webhooks specification says, so that its libraries can verify it.
WebhookRequest generic(const ChannelAccess &access, const std::vector<ToldAlarm> &alarms, Instant now)
{
    const AlarmMessage message = AlarmMessage::compose(alarms, {16'000});
    const QByteArray body = toJson(GenericPayload{message.title, message.body, alarms});
    const QByteArray secret = access.secret.toUtf8();
    const QByteArray key = secret.startsWith("whsec_") ? QByteArray::fromBase64(secret.sliced(6)) : secret;
    // With the time, because ids come again after a restore, and a test has none.
    const QByteArray id = u"msg_%1_%2_%3"_s.arg(alarms.front().id.text(), alarms.back().id.text())
                              .arg(toEpochMs(alarms.back().event.at))
                              .toLatin1();
    return {access.url,
            {{"webhook-id", id},
             {"webhook-timestamp", secondsOf(now)},
             {"webhook-signature", "v1," + signature(id + '.' + secondsOf(now) + '.' + body, key)}},
            body};
}

WebhookRequest slack(const ChannelAccess &access, const std::vector<ToldAlarm> &alarms)
{
    const QString text = AlarmMessage::compose(alarms, {4000, escapedForSlack}).text();
    return {
        access.url, {}, compact({{"text", text}, {"mrkdwn", false}, {"unfurl_links", false}, {"unfurl_media", false}})};
}

QByteArray robotText(const AlarmMessage &message)
{
    return compact({{"msgtype", "text"}, {"text", QJsonObject{{"content", message.text()}}}});
}

WebhookRequest dingTalk(const ChannelAccess &access, const std::vector<ToldAlarm> &alarms, Instant now)
{
    QString url = access.url;
    if (const QByteArray secret = access.secret.toUtf8(); !secret.isEmpty()) {
        const QByteArray time = QByteArray::number(toEpochMs(now));
        url += (QUrl(url).hasQuery() ? u'&' : u'?')
            + QString::fromLatin1("timestamp=" + time
                                  + "&sign=" + signature(time + '\n' + secret, secret).toPercentEncoding());
    }
    // JSON can double the text, and the whole body may have 20,000 bytes. So it is with Feishu.
    return {url, {}, robotText(AlarmMessage::compose(alarms, {8000}))};
}

WebhookRequest feishu(const ChannelAccess &access, const std::vector<ToldAlarm> &alarms, Instant now)
{
    QJsonObject body{{"msg_type", "text"},
                     {"content", QJsonObject{{"text", AlarmMessage::compose(alarms, {8000, withoutTags}).text()}}}};
    if (!access.secret.isEmpty()) {
        body.insert("timestamp", QString::fromLatin1(secondsOf(now)));
        body.insert("sign", QString::fromLatin1(signature({}, secondsOf(now) + '\n' + access.secret.toUtf8())));
    }
    return {access.url, {}, compact(body)};
}

/// The three Chinese services answer most failures with status 200, and a code in the body.
std::optional<qint64> codeIn(ChannelKind kind, const QJsonObject &reply)
{
    const QJsonValue code = kind != ChannelKind::Feishu ? reply["errcode"]
        : reply.contains("code")                        ? reply["code"]
                                                        : reply["StatusCode"];
    return code.isDouble() ? std::optional(code.toInteger()) : std::nullopt;
}

Duration penaltyFor(ChannelKind kind, std::optional<qint64> code)
{
    if (kind == ChannelKind::DingTalk && (code == 130101 || code == 410100))
        return 10min;
    const bool isTooFast =
        (kind == ChannelKind::WeCom && code == 45009) || (kind == ChannelKind::Feishu && code == 11232);
    return isTooFast ? Duration(1min) : 0ms;
}

} // namespace

WebhookRequest webhookRequest(ChannelKind kind, const ChannelAccess &access, const std::vector<ToldAlarm> &alarms,
                              Instant now)
{
    switch (kind) {
    case ChannelKind::Slack:
        return slack(access, alarms);
    case ChannelKind::DingTalk:
        return dingTalk(access, alarms, now);
    case ChannelKind::WeCom:
        return {access.url, {}, robotText(AlarmMessage::compose(alarms, {2048, withoutTags}))};
    case ChannelKind::Feishu:
        return feishu(access, alarms, now);
    default:
        return generic(access, alarms, now);
    }
}

SendOutcome outcomeOfReply(ChannelKind kind, const HttpResponse &reply)
{
    const QJsonObject json = QJsonDocument::fromJson(reply.body).object();
    const std::optional<qint64> code = codeIn(kind, json);
    const bool saysYes = kind == ChannelKind::Slack ? reply.body.trimmed() == "ok" || json["ok"].toBool()
                                                    : kind == ChannelKind::Webhook || code == 0;
    if (reply.status / 100 == 2 && saysYes)
        return {};
    const std::chrono::seconds asked(std::min(headerValue(reply.headers, "Retry-After").toLongLong(), 3600LL));
    const QString body = QString::fromUtf8(reply.body).simplified();
    return {
        Error{ErrorCode::Protocol, {}, u"HTTP status %1"_s.arg(reply.status) + (body.isEmpty() ? body : ": " + body)},
        std::max<Duration>(asked, penaltyFor(kind, code))};
}

} // namespace carillon
