#include "jsonvalues.h"

#include <QJsonDocument>

namespace carillon {

namespace {

QString describe(const QJsonValue &json)
{
    switch (json.type()) {
    case QJsonValue::Array:
        return "a list";
    case QJsonValue::Object:
        return "keys and values";
    case QJsonValue::Null:
    case QJsonValue::Undefined:
        return "an empty value";
    default:
        return quoted(json.toVariant().toString());
    }
}

} // namespace

Result<QJsonValue> parseJson(const QByteArray &text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        return Error::invalid(u"not valid JSON: %1 at byte %2"_s.arg(error.errorString()).arg(error.offset));
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

Error wrongJsonType(const QString &expected, const QJsonValue &found)
{
    return Error::invalid("expected " + expected + ", not " + describe(found));
}

Result<qint64> readJsonInteger(const QJsonValue &json, qint64 least, qint64 most)
{
    // The two defaults differ, so they agree only on a whole number.
    if (const qint64 number = json.toInteger(0); number == json.toInteger(1) && number >= least && number <= most)
        return number;
    if (const Result<qint64> number = parseInteger(json.toString(), least, most))
        return number;
    return wrongJsonType("a whole number", json);
}

Result<> JsonCodec<QString>::read(const QJsonValue &json, QString &value, UnknownKeys)
{
    if (json.isString())
        value = json.toString();
    else if (json.isBool() || json.toInteger(0) == json.toInteger(1))
        value = json.toVariant().toString();
    else
        return wrongJsonType("text (put it in quotes)", json);
    // Qt drops a leading byte order mark whenever it decodes, so the text would not read back as it was stored.
    while (value.startsWith(QChar::ByteOrderMark))
        value.remove(0, 1);
    return {};
}

Result<> JsonCodec<bool>::read(const QJsonValue &json, bool &value, UnknownKeys)
{
    if (json.isString())
        return assignFrom(parseBool(json.toString()), value);
    if (!json.isBool())
        return wrongJsonType("true or false", json);
    value = json.toBool();
    return {};
}

Result<> JsonCodec<JsonText>::read(const QJsonValue &json, JsonText &value, UnknownKeys)
{
    if (!json.isObject())
        return wrongJsonType("keys and values", json);
    value.text = QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact);
    return {};
}

void JsonCodec<QMap<QString, QString>>::write(JsonWriter &out, const QMap<QString, QString> &map)
{
    out.beginObject();
    for (const auto &[key, value] : map.asKeyValueRange()) {
        out.key(key.toUtf8());
        out.string(value);
    }
    out.endObject();
}

Result<> JsonCodec<QMap<QString, QString>>::read(const QJsonValue &json, QMap<QString, QString> &map, UnknownKeys)
{
    if (!json.isObject())
        return wrongJsonType("keys and values", json);
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        QString &value = map[entry.key()];
        if (entry->isNull())
            continue;
        if (const Result<> text = JsonCodec<QString>::read(*entry, value); !text)
            return text.error().within(entry.key());
    }
    return {};
}

} // namespace carillon
