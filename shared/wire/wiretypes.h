#pragma once

#include "dialect.h"
#include "httpmessage.h"
#include "run.h"

// The protocol between admins and executors is XXL-JOB's. What Carillon adds stands under the key "carillon",
// which stock programs ignore, or under paths of its own.

namespace carillon {

inline constexpr int wireSuccess = 200;
inline constexpr int wireFailure = 500;
inline constexpr int wireTimeout = 502;

/// The longest message that is kept of a run, in UTF-16 units.
inline constexpr qsizetype longestRunMessage = 15'000;

HttpHeaders wireHeaders(const QByteArray &token, const QString &group);
QByteArray wireTokenOf(const HttpRequest &request);
/// Empty from stock executors before 3.5.
QString wireGroupOf(const HttpRequest &request);
std::optional<Runtime> wireRuntimeOf(const HttpRequest &request);

/// An instant that is written as milliseconds since 1970.
struct EpochTime
{
    Instant instant;
    auto operator<=>(const EpochTime &) const = default;
};

template<>
struct JsonCodec<EpochTime>
{
    static void write(JsonWriter &out, EpochTime time);
    static Result<> read(const QJsonValue &json, EpochTime &time, UnknownKeys);
};

/// Names a run on an executor. The time tells apart equal ids from different databases.
struct RunKey
{
    RunId id;
    EpochTime sentAt;

    auto operator<=>(const RunKey &) const = default;
};

template<>
inline constexpr auto jsonFields<RunKey> =
    std::tuple{requiredField("logId", &RunKey::id), field("logDateTime", &RunKey::sentAt)};

/// The body of `/idleBeat` and `/kill`.
struct JobKey
{
    JobId job;
};

template<>
inline constexpr auto jsonFields<JobKey> = std::tuple{requiredField("jobId", &JobKey::job)};

/// The body of `/carillon/kill`.
struct KillOrder
{
    RunKey run;
    Reason reason = Reason::Operator;
};

template<>
inline constexpr auto jsonFields<KillOrder> =
    std::tuple{embeddedFields(&KillOrder::run), field("reason", &KillOrder::reason)};

/// Parses a peer's JSON. Bytes that are not UTF-8 are replaced, or one bad message would block a whole batch for good.
Result<QJsonValue> parseWireJson(const QByteArray &text);

template<class T>
Result<T> fromWire(const QByteArray &text)
{
    const Result<QJsonValue> json = parseWireJson(text);
    return json ? fromJson<T>(*json, UnknownKeys::Ignore) : json.error();
}

} // namespace carillon
