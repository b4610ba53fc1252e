#pragma once

#include "httpmessage.h"
#include "json.h"

// How errors and queries travel in the /v1/ API.

namespace carillon {

/// The body of a reply that has nothing to say, or of a request that asks for nothing more than its path.
struct Nothing
{};

template<>
struct JsonCodec<Nothing>
{
    static void write(JsonWriter &out, Nothing);
    static Result<> read(const QJsonValue &json, Nothing &, UnknownKeys unknown);
};

QByteArray errorJson(const Error &error);
std::optional<Error> errorOfJson(const QByteArray &json);

HttpResponse errorResponse(const Error &error);
/// The error in a response whose status is not 200, also if a proxy wrote it.
Error errorOf(const HttpResponse &response);

QByteArray queryOfJson(const QByteArray &json);
QJsonObject jsonOfQuery(const QByteArray &query);

/// A query string has the same fields as the struct has in JSON.
template<class T>
QByteArray toQuery(const T &value)
{
    return queryOfJson(toJson(value));
}

template<class T>
Result<T> fromQuery(const QByteArray &query)
{
    return fromJson<T>(QJsonValue(jsonOfQuery(query)), UnknownKeys::Refuse);
}

} // namespace carillon
