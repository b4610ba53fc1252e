#include "apiformat.h"

#include <QJsonDocument>
#include <QUrlQuery>

namespace carillon {

namespace {

struct ErrorBody
{
    Error error;
};

int statusOf(ErrorCode code)
{
    switch (code) {
    case ErrorCode::Invalid:
        return 400;
    case ErrorCode::Unauthorized:
        return 401;
    case ErrorCode::Forbidden:
        return 403;
    case ErrorCode::Throttled:
        return 429;
    case ErrorCode::NotFound:
        return 404;
    case ErrorCode::Conflict:
        return 409;
    case ErrorCode::TooLarge:
        return 413;
    case ErrorCode::Unreachable:
    case ErrorCode::Untrusted:
    case ErrorCode::NoReply:
    case ErrorCode::Protocol:
        return 502;
    case ErrorCode::Unavailable:
    case ErrorCode::Storage:
        return 503;
    }
    Q_UNREACHABLE();
}

} // namespace

template<>
constexpr auto jsonFields<Error> = std::tuple{
    requiredField("code", &Error::code), sparseField("subject", &Error::subject), field("message", &Error::detail)};

template<>
constexpr auto jsonFields<ErrorBody> = std::tuple{requiredField("error", &ErrorBody::error)};

void JsonCodec<Nothing>::write(JsonWriter &out, Nothing)
{
    out.beginObject();
    out.endObject();
}

Result<> JsonCodec<Nothing>::read(const QJsonValue &json, Nothing &, UnknownKeys unknown)
{
    if (unknown == UnknownKeys::Refuse && !json.toObject().isEmpty())
        return Error{ErrorCode::Invalid, json.toObject().keys().constFirst(), "this call takes no parameters"};
    return {};
}

QByteArray errorJson(const Error &error)
{
    return toJson(ErrorBody{error});
}

std::optional<Error> errorOfJson(const QByteArray &json)
{
    const Result<ErrorBody> body = fromJson<ErrorBody>(json, UnknownKeys::Ignore);
    return body ? std::optional(body->error) : std::nullopt;
}

HttpResponse errorResponse(const Error &error)
{
    HttpResponse response = HttpResponse::json(errorJson(error), statusOf(error.code));
    if (error.code == ErrorCode::Unauthorized)
        response.headers.append(HttpHeader{"WWW-Authenticate", "Bearer"});
    return response;
}

Error errorOf(const HttpResponse &response)
{
    if (const std::optional<Error> error = errorOfJson(response.body))
        return *error;
    const QString text = quoted(QString::fromUtf8(response.body).trimmed());
    if (response.status == 413)
        return {ErrorCode::TooLarge,
                {},
                response.body.trimmed().startsWith('<')
                    ? u"the request is too large for a proxy in front of the admin"_s
                    : "the admin answered " + text};
    return {response.status >= 500 ? ErrorCode::Unavailable : ErrorCode::Protocol,
            {},
            u"this is no answer of a Carillon admin: HTTP status %1, %2"_s.arg(QString::number(response.status), text)};
}

QByteArray queryOfJson(const QByteArray &json)
{
    const QJsonObject fields = QJsonDocument::fromJson(json).object();
    QByteArrayList pairs;
    for (auto field = fields.begin(); field != fields.end(); ++field)
        pairs.append(field.key().toUtf8() + '=' + QUrl::toPercentEncoding(field->toVariant().toString(), ","));
    return pairs.join('&');
}

QJsonObject jsonOfQuery(const QByteArray &query)
{
    QJsonObject fields;
    const QUrlQuery items(QString::fromUtf8(query).replace(u'+', u' '));
    for (const auto &[key, value] : items.queryItems(QUrl::FullyDecoded))
        fields.insert(key, value);
    return fields;
}

} // namespace carillon
