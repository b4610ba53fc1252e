#include "wiretypes.h"

namespace carillon {

namespace {

constexpr const char *groupHeader = "XXL-JOB-APPNAME";
constexpr const char *tokenHeader = "XXL-JOB-ACCESS-TOKEN";
constexpr const char *olderTokenHeader = "XXL-RPC-ACCESS-TOKEN";

} // namespace

HttpHeaders wireHeaders(const QByteArray &token, const QString &group)
{
    return {{"Content-Type", "application/json;charset=UTF-8"}, {tokenHeader, token}, {groupHeader, group.toUtf8()}};
}

QByteArray wireTokenOf(const HttpRequest &request)
{
    const QByteArray token = headerValue(request.headers, tokenHeader);
    return token.isEmpty() ? headerValue(request.headers, olderTokenHeader) : token;
}

QString wireGroupOf(const HttpRequest &request)
{
    return QString::fromUtf8(headerValue(request.headers, groupHeader));
}

std::optional<Runtime> wireRuntimeOf(const HttpRequest &request)
{
    constexpr std::array<std::pair<const char *, Runtime>, 5> clients{{{"java", Runtime::Java},
                                                                       {"go-http", Runtime::Go},
                                                                       {"python", Runtime::Python},
                                                                       {"axios", Runtime::Node},
                                                                       {"node", Runtime::Node}}};
    const QByteArray agent = headerValue(request.headers, "User-Agent").toLower();
    const auto client = std::ranges::find_if(clients, [&](const auto &known) { return agent.startsWith(known.first); });
    return client == clients.end() ? std::nullopt : std::optional(client->second);
}

void JsonCodec<EpochTime>::write(JsonWriter &out, EpochTime time)
{
    out.integer(toEpochMs(time.instant));
}

Result<> JsonCodec<EpochTime>::read(const QJsonValue &json, EpochTime &time, UnknownKeys)
{
    constexpr qint64 endOfYear9999 = 253'402'300'799'999;
    const Result<qint64> milliseconds = readJsonInteger(json, 0, endOfYear9999);
    if (!milliseconds)
        return milliseconds.error();
    time.instant = fromEpochMs(*milliseconds);
    return {};
}

Result<QJsonValue> parseWireJson(const QByteArray &text)
{
    return parseJson(text.isValidUtf8() ? text : QString::fromUtf8(text).toUtf8());
}

} // namespace carillon
