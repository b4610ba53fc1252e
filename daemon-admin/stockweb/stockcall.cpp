#include "stockcall.h"

#include "importstore.h"

#include <QJsonObject>
#include <QUrlQuery>

namespace carillon {

Result<QJsonValue> stockFieldsOf(const HttpRequest &request)
{
    if (request.body.trimmed().startsWith('{'))
        return parseWireJson(request.body);
    if (headerValue(request.headers, "Content-Type").toLower().startsWith("multipart/"))
        return Error::invalid("send the form as application/x-www-form-urlencoded");

    QJsonObject fields;
    const QUrlQuery form(QString::fromUtf8(request.query + '&' + request.body).replace(u'+', u' '));
    for (const auto &[given, value] : form.queryItems(QUrl::FullyDecoded)) {
        const QString key = given == "ids[]" || given == "ids" ? u"id"_s : given;
        if (key == "id" && fields.contains(key) && fields.value(key) != value)
            return Error{ErrorCode::Invalid, given, "takes one value"};
        // A manual run with an empty parameter is not one with the job's own.
        if (!value.isEmpty() || key == "executorParam")
            fields.insert(key, value);
    }
    return QJsonValue(fields);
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
