#include "envelope.h"

namespace carillon {

template<>
constexpr auto jsonFields<Envelope> =
    std::tuple{requiredField("code", &Envelope::code), sparseField("msg", &Envelope::message),
               sparseField("carillon", &Envelope::extras)};

namespace {

constexpr auto httpStatusPrefix = "HTTP status "_L1;

// The payload's key changed in XXL-JOB 3.3.
constexpr std::array payloadKeys{"content"_L1, "data"_L1};

Result<Envelope> envelopeFrom(const QJsonValue &json)
{
    // The Go executor refuses a trigger with what it would send as a callback.
    if (json.isArray()) {
        const Result<RunResult> refusal = fromJson<RunResult>(json[0], UnknownKeys::Ignore);
        return refusal ? Result<Envelope>(Envelope::failure(refusal->message)) : refusal.error();
    }
    Result<Envelope> envelope = fromJson<Envelope>(json, UnknownKeys::Ignore);
    for (const QLatin1StringView key : payloadKeys) {
        if (!envelope || envelope->log || !json[key].isObject())
            continue;
        if (const Result<> log = assignFrom(fromJson<LogLines>(json[key], UnknownKeys::Ignore), envelope->log); !log)
            return log.error();
    }
    return envelope;
}

} // namespace

Result<Envelope> Envelope::of(const Result<HttpResponse> &response)
{
    if (!response)
        return response.error();
    // A client error says that nothing was done; a gateway's 502 or 504 does not.
    if (response->status >= 300 && response->status < 500)
        return failure(httpStatusPrefix
                       + u"%1: %2"_s.arg(response->status).arg(quoted(QString::fromUtf8(response->body).trimmed())));
    if (response->status != 200)
        return Error{ErrorCode::Protocol, {}, u"HTTP status %1"_s.arg(response->status)};

    const Result<QJsonValue> json = parseWireJson(response->body);
    Result<Envelope> envelope = json ? envelopeFrom(*json) : json.error();
    if (!envelope)
        return Error{ErrorCode::Protocol, {}, "unreadable reply: " + envelope.error().text()};
    envelope->message = shortened(envelope->message, longestRunMessage);
    if (envelope->extras)
        envelope->extras->start.truncate(64);
    return envelope;
}

bool Envelope::isWrongToken() const
{
    return !isSuccess() && !extras && message.contains("access token is wrong"_L1, Qt::CaseInsensitive);
}

bool Envelope::isTurnedAway() const
{
    return isWrongToken()
        || (!isSuccess() && (message.startsWith(httpStatusPrefix) || message.contains("uri-mapping("_L1)));
}

HttpResponse Envelope::toResponse() const
{
    JsonWriter out;
    out.beginObject();
    JsonCodec<Envelope>::writeFields(out, *this);
    for (const QLatin1StringView key : payloadKeys) {
        if (log) {
            out.key(key);
            JsonCodec<LogLines>::write(out, *log);
        }
    }
    out.endObject();
    return HttpResponse::json(out.text());
}

} // namespace carillon
