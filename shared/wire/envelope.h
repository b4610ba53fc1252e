#pragma once

#include "logrequest.h"
#include "runreport.h"

namespace carillon {

/// An executor's answer to one trigger.
struct Receipt
{
    bool accepted = true;
    std::optional<Reason> reason;
    QString message;

    bool operator==(const Receipt &) const = default;
};

template<>
inline constexpr auto jsonFields<Receipt> =
    std::tuple{requiredField("accepted", &Receipt::accepted), sparseField("reason", &Receipt::reason),
               sparseField("message", &Receipt::message)};

struct EnvelopeExtras
{
    QString start;
    std::vector<Receipt> receipts; ///< One for each trigger of the request.
    std::vector<RunStatus> runs;

    bool operator==(const EnvelopeExtras &) const = default;
};

template<>
inline constexpr auto jsonFields<EnvelopeExtras> =
    std::tuple{requiredField("start", &EnvelopeExtras::start), sparseField("receipts", &EnvelopeExtras::receipts),
               sparseField("runs", &EnvelopeExtras::runs)};

/// Every reply in either direction. A failure too has HTTP status 200.
struct Envelope
{
    int code = wireSuccess;
    QString message;
    std::optional<LogLines> log;
    std::optional<EnvelopeExtras> extras;

    static Envelope failure(const QString &message) { return {wireFailure, message}; }
    static Envelope wrongToken();
    static Envelope turnedAway(const QString &cause);
    /// Passes on a transport error, and makes one of a reply that is no envelope.
    static Result<Envelope> of(const Result<HttpResponse> &response);

    bool isSuccess() const { return code == wireSuccess; }
    bool isWrongToken() const;
    bool isUnknownPath() const;
    /// The call never got as far as its endpoint, so the failure says nothing about what was asked.
    bool isTurnedAway() const;
    HttpResponse toResponse() const;

private:
    bool says(std::initializer_list<QLatin1StringView> anyOf) const;
};

} // namespace carillon
