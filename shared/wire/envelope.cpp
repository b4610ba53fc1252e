#include "envelope.h"

namespace carillon {

template<>
constexpr auto jsonFields<Envelope> =
    std::tuple{requiredField("code", &Envelope::code), sparseField("msg", &Envelope::message),
               sparseField("carillon", &Envelope::extras)};

namespace {

constexpr auto turnedAwayPrefix = "the call was turned away: "_L1;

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
        return turnedAway(u"HTTP status %1, "_s.arg(response->status)
                          + quoted(QString::fromUtf8(response->body).trimmed()));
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

Envelope Envelope::wrongToken()
{
    return failure("the access token is wrong");
}

Envelope Envelope::turnedAway(const QString &cause)
{
    return failure(turnedAwayPrefix + cause);
}

bool Envelope::isWrongToken() const
{
    // Up to 3.4, in 3.5, and from the npm package.
    return !extras && says({"access token is wrong"_L1, "accessToken or appname"_L1, "access token incorrect"_L1});
}

bool Envelope::isUnknownPath() const
{
    return says({"uri-mapping("_L1, "HTTP status 404"_L1});
}

bool Envelope::says(std::initializer_list<QLatin1StringView> anyOf) const
{
    return !isSuccess()
        && std::ranges::any_of(anyOf, [this](auto words) { return message.contains(words, Qt::CaseInsensitive); });
}

bool Envelope::isTurnedAway() const
{
    return isWrongToken() || isUnknownPath() || (!isSuccess() && message.startsWith(turnedAwayPrefix));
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
