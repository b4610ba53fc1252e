#include "stockcall.h"

#include "importstore.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <QUrlQuery>

namespace carillon {

namespace {

using Fields = QList<std::pair<QString, QString>>;

Fields fieldsOfQuery(const QByteArray &query)
{
    return QUrlQuery(QString::fromUtf8(query).replace(u'+', u' ')).queryItems(QUrl::FullyDecoded);
}

/// Spring's RestTemplate sends a form in this way as soon as one of its values is a number.
Fields fieldsOfParts(const QByteArray &body)
{
    static const QRegularExpression name(R"re(;\s*name="?([^";\r]*))re");
    const QString text = "\r\n" + QString::fromUtf8(body).trimmed();
    Fields fields;
    for (const QString &part : text.split(text.left(text.indexOf("\r\n"_L1, 2)))) {
        if (const qsizetype gap = part.indexOf("\r\n\r\n"_L1); gap >= 0)
            fields.emplace_back(name.match(part.first(gap)).captured(1), part.sliced(gap + 4));
    }
    return fields;
}

} // namespace

Result<QJsonValue> stockFieldsOf(const HttpRequest &request)
{
    const bool isJson = request.body.trimmed().startsWith('{');
    const Result<QJsonValue> json = isJson ? parseWireJson(request.body) : QJsonValue();
    if (!json)
        return json;
    Fields form = fieldsOfQuery(request.query);
    if (headerValue(request.headers, "Content-Type").toLower().startsWith("multipart/"))
        form += fieldsOfParts(request.body);
    else if (!isJson)
        form += fieldsOfQuery(request.body);

    QJsonObject fields = json->toObject();
    for (const auto &[given, value] : std::as_const(form)) {
        const QString key = given == "ids[]" || given == "ids" ? u"id"_s : given;
        if (key == "id" && fields.contains(key) && fields.value(key) != value)
            return Error{ErrorCode::Invalid, given, "takes one value"};
        // A manual run with an empty parameter is not one with the job's own.
        if (!value.isEmpty() || key == "executorParam")
            fields.insert(key, value);
    }
    return QJsonValue(fields);
}

QString eitherSpelling(const QString &one, const QString &other, const QString &stored)
{
    return one.isEmpty() || (one == stored && !other.isEmpty()) ? other : one;
}

Result<TimeZone> stockZone(Database &database)
{
    const Result<std::optional<ImportState>> imported = ImportStore(database).state();
    if (!imported)
        return imported.error();
    return *imported ? TimeZone::named((*imported)->cronZone) : TimeZone::system();
}

QString stockTime(Instant time)
{
    return QString::fromStdString(cctz::format("%Y-%m-%dT%H:%M:%E3S%Ez", time, cctz::utc_time_zone()));
}

ApiRoute webRoute(const QByteArray &path, ApiHandler handler, Work work, Access access, qint64 largestBody)
{
    return {ApiRoute::anyMethod, path, std::move(handler), access, largestBody, work, Surface::StockWeb};
}

} // namespace carillon
