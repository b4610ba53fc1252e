#include "wiretypes.h"

namespace carillon {

namespace {

constexpr const char *groupHeader = "XXL-JOB-APPNAME";
constexpr const char *tokenHeader = "XXL-JOB-ACCESS-TOKEN";

} // namespace

HttpHeaders wireHeaders(const QByteArray &token, const QString &group)
{
    return {{"Content-Type", "application/json;charset=UTF-8"}, {tokenHeader, token}, {groupHeader, group.toUtf8()}};
}

QByteArray wireTokenOf(const HttpRequest &request)
{
    return headerValue(request.headers, tokenHeader);
}

QString wireGroupOf(const HttpRequest &request)
{
    return QString::fromUtf8(headerValue(request.headers, groupHeader));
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
