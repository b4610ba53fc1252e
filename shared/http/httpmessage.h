#pragma once

#include <QByteArray>
#include <QHostAddress>
#include <QList>

namespace carillon {

struct HttpHeader
{
    QByteArray name;
    QByteArray value;
};

using HttpHeaders = QList<HttpHeader>;

/// The value of the first header of that name, in any case; empty if there is none.
QByteArray headerValue(const HttpHeaders &headers, QByteArrayView name);
/// Writes "Name: value" lines. A line break in a value becomes a space, so that no value can add a header.
void appendHeaders(QByteArray &out, const HttpHeaders &headers);

struct HttpRequest
{
    QByteArray method;
    QByteArray path;  ///< Percent-encoded, as it came.
    QByteArray query; ///< Without the question mark.
    HttpHeaders headers;
    QByteArray body;
    QHostAddress peer;
};

/// Empty if it has none.
QByteArray bearerTokenOf(const HttpRequest &request);

struct HttpResponse
{
    int status = 200;
    HttpHeaders headers;
    QByteArray body;

    static HttpResponse json(const QByteArray &body, int status = 200);
    static HttpResponse text(int status, const QString &message);
};

} // namespace carillon
