#include "httpjob.h"

#include "json.h"

#include <QRegularExpression>
#include <QUrl>

namespace carillon {

namespace {

const QString jsonType = "application/json;charset=UTF-8";

struct JsonParam
{
    QString url;
    QString method = "POST";
    QString contentType;
    QMap<QString, QString> headers;
    QMap<QString, QString> cookies;
    QMap<QString, QString> form;
    QString data;
    QString auth;
    int timeout = 3000;
};

} // namespace

template<>
constexpr auto jsonFields<JsonParam> = std::tuple{
    requiredField("url", &JsonParam::url),
    field("method", &JsonParam::method),
    field("contentType", &JsonParam::contentType),
    field("headers", &JsonParam::headers),
    field("cookies", &JsonParam::cookies),
    field("form", &JsonParam::form),
    field("data", &JsonParam::data),
    field("auth", &JsonParam::auth),
    field("timeout", &JsonParam::timeout),
};

namespace {

QByteArray encodeForm(const QMap<QString, QString> &form)
{
    QByteArrayList pairs;
    for (const auto &[name, value] : form.asKeyValueRange())
        pairs.append(QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value));
    return pairs.join('&');
}

void setUnlessGiven(HttpJob &job, const QString &header, const QString &value)
{
    if (!value.isEmpty() && !job.headers.keys().contains(header, Qt::CaseInsensitive))
        job.headers.insert(header, value);
}

void setBody(HttpJob &job, const QByteArray &body, const QString &contentType)
{
    if (job.method == "GET" || job.method == "HEAD")
        return;
    job.body = body;
    setUnlessGiven(job, "Content-Type", contentType);
}

Result<HttpJob> parseJsonForm(const QString &text)
{
    const Result<QJsonValue> json = parseJson(text.toUtf8());
    if (!json)
        return json.error();
    const Result<JsonParam> param = fromJson<JsonParam>(*json, UnknownKeys::Ignore);
    if (!param)
        return param.error();

    HttpJob job{
        param->url, param->method.toUpper(), param->headers, {}, Duration(param->timeout > 0 ? param->timeout : 3000)};
    for (const QString &key : json->toObject().keys()) {
        if (!JsonCodec<JsonParam>::keys().contains(key))
            job.remarks.append(unknownChoice("key", key, JsonCodec<JsonParam>::keys()));
    }
    QStringList cookies;
    for (const auto &[name, value] : param->cookies.asKeyValueRange())
        cookies.append(name + u'=' + value);
    setUnlessGiven(job, "Cookie", cookies.join("; "));
    setUnlessGiven(job, "Authorization", param->auth);

    const QByteArray form = encodeForm(param->form);
    const bool isFormBody = !form.isEmpty() && param->data.isEmpty();
    const QString usualType = isFormBody ? u"application/x-www-form-urlencoded"_s : jsonType;
    setBody(job, isFormBody ? form : param->data.toUtf8(),
            param->contentType.isEmpty() ? usualType : param->contentType);
    if (!form.isEmpty() && !(isFormBody && job.body))
        job.url += (job.url.contains(u'?') ? u'&' : u'?') + QString::fromLatin1(form);
    return job;
}

Result<HttpJob> parseLineForm(const QString &text)
{
    QMap<QString, QString> values;
    QStringList remarks;
    for (const QString &line : text.split(u'\n')) {
        const QString key = line.section(u':', 0, 0).trimmed();
        const QStringList keys{"url", "method", "data"};
        if (!line.trimmed().isEmpty() && !keys.contains(key))
            remarks.append(unknownChoice("key", key, keys));
        values.insert(key, line.section(u':', 1).trimmed());
    }
    HttpJob job{values.value("url"), values.value("method", "GET").toUpper()};
    job.remarks = remarks;
    setBody(job, values.value("data").toUtf8(), jsonType);
    return job;
}

Result<> check(const HttpJob &job)
{
    static const QRegularExpression token(R"(\A[\w!#$%&'*+.^`|~-]+\z)");
    const QUrl url(job.url);
    if (url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        return Error{ErrorCode::Invalid, "url", quoted(job.url) + " is not an http:// or https:// address"};
    if (!token.match(job.method).hasMatch())
        return Error{ErrorCode::Invalid, "method", quoted(job.method) + " is not an HTTP method"};
    for (const auto &[name, value] : job.headers.asKeyValueRange()) {
        if (!token.match(name).hasMatch() || printable(value) != value)
            return Error{ErrorCode::Invalid, "headers", quoted(name) + " has a character that a header cannot hold"};
    }
    return {};
}

} // namespace

Result<HttpJob> HttpJob::parse(const QString &param)
{
    const QString text = param.trimmed();
    const bool isUrlAlone = text.isEmpty() || text.startsWith("http"_L1, Qt::CaseInsensitive);
    Result<HttpJob> job = text.startsWith(u'{') ? parseJsonForm(text)
        : isUrlAlone                            ? HttpJob{text}
                                                : parseLineForm(text);
    const Result<> valid = job ? check(*job) : job.error();
    return valid ? job : valid.error().within("param");
}

} // namespace carillon
