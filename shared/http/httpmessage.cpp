#include "httpmessage.h"

namespace carillon {

QByteArray headerValue(const HttpHeaders &headers, QByteArrayView name)
{
    for (const HttpHeader &header : headers) {
        if (header.name.compare(name, Qt::CaseInsensitive) == 0)
            return header.value;
    }
    return {};
}

void appendHeaders(QByteArray &out, const HttpHeaders &headers)
{
    for (const auto &[name, value] : headers) {
        out.append(name).append(": ").append(value);
        std::replace_if(
            out.end() - value.size(), out.end(), [](char byte) { return byte == '\r' || byte == '\n'; }, ' ');
        out.append("\r\n");
    }
}

HttpResponse HttpResponse::json(const QByteArray &body, int status)
{
    static const HttpHeaders headers{{"Content-Type", "application/json"}};
    return {status, headers, body};
}

HttpResponse HttpResponse::text(int status, const QString &message)
{
    return {status, {{"Content-Type", "text/plain; charset=utf-8"}}, message.toUtf8() + '\n'};
}

QByteArray bearerTokenOf(const HttpRequest &request)
{
    const QByteArray authorization = headerValue(request.headers, "Authorization");
    return authorization.left(7).toLower() == "bearer " ? authorization.sliced(7).trimmed() : QByteArray();
}

} // namespace carillon
