#pragma once

#include "envelope.h"

namespace carillon {

// XXL-JOB 2.1's calls, translated to and from those of the JSON dialects, so that nothing else has to know them.

/// What a stock peer sends at most, and takes.
inline constexpr qint64 largestHessianMessage = qint64(5) << 20;

/// A call in the JSON dialects' terms.
struct HessianCall
{
    QString id;
    QByteArray token;
    QByteArray endpoint;
    QByteArray json;
};

/// For an executor's `beat`, `idleBeat`, `run`, `kill` or `log`.
QByteArray hessianRequestOf(const HessianCall &call, Instant now);
/// An executor's reply, as a JSON executor would have given it.
Result<HttpResponse> fromHessianResponse(const QByteArray &body);

/// An executor's `registry`, `registryRemove` or `callback`.
Result<HessianCall> fromHessianRequest(const QByteArray &body);
HttpResponse hessianResponseOf(const QString &callId, const Envelope &reply);

} // namespace carillon
