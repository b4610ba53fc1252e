#include "schemabook.h"

#include "schedulefields.h"

#include <QRegularExpression>

namespace carillon {

QJsonObject SchemaBook::describe(Type<bool>, Use)
{
    return {{"type", "boolean"}};
}

QJsonObject SchemaBook::describe(Type<QString>, Use use)
{
    // In a file, 007 and no stay text, though other readers of YAML take them for something else.
    return {{"type", use == Use::File ? QJsonValue(QJsonArray{"string", "number", "boolean"}) : QJsonValue("string")}};
}

QJsonObject SchemaBook::describe(Type<QStringList>, Use use)
{
    return {{"type", "array"}, {"items", describe(Type<QString>(), use)}};
}

QJsonObject SchemaBook::describe(Type<QMap<QString, QString>>, Use use)
{
    return {{"type", "object"}, {"additionalProperties", describe(Type<QString>(), use)}};
}

QJsonObject SchemaBook::describe(Type<Instant>, Use)
{
    return {{"type", "string"}, {"format", "date-time"}};
}

QJsonObject SchemaBook::describe(Type<QDate>, Use)
{
    return {{"type", "string"}, {"format", "date"}};
}

QJsonObject SchemaBook::describe(Type<TimeZone>, Use)
{
    return {{"type", "string"}, {"description", "An IANA time zone, such as Europe/Berlin"}};
}

QJsonObject SchemaBook::describe(Type<Duration>, Use use)
{
    QJsonObject schema{
        {"type", "string"},
        {"description", "A duration, such as 90s or 1h30m."},
        {"pattern",
         R"(^(0|(\s*\d+(\.\d+)?\s*(ms|s|m|h|d|(msec|millisecond|sec|second|min|minute|hr|hour|day)s?))+\s*)$)"}};
    return use == Use::File ? QJsonObject{{"anyOf", QJsonArray{schema, QJsonObject{{"const", 0}}}}} : schema;
}

QJsonObject SchemaBook::describe(Type<IdSet>, Use)
{
    return {{"type", "string"}, {"description", "Ids and ranges, such as 1-20,31."}};
}

QJsonObject SchemaBook::describe(Type<RunStates>, Use)
{
    return {{"type", "string"}, {"description", "A comma list of: " + allNamesOf<RunState>().join(", ") + u'.'}};
}

QJsonObject SchemaBook::describe(Type<JsonText>, Use)
{
    return {{"type", "object"}};
}

QJsonObject SchemaBook::describe(Type<Nothing>, Use use)
{
    return objectWith({}, use);
}

QJsonObject SchemaBook::describe(Type<Schedule>, Use use)
{
    QJsonObject schema = objectOf<ScheduleFields>(use);
    QJsonArray kinds;
    for (const char *kind : {"cron", "every", "delay", "at"})
        kinds.append(QJsonObject{{"required", QJsonArray{QLatin1StringView(kind)}}});
    schema.insert("oneOf", kinds);
    return define("Schedule", schema, use);
}

QJsonObject SchemaBook::objectWith(const Fields &fields, Use use)
{
    QJsonObject schema{{"type", "object"}, {"properties", fields.properties}};
    if (!fields.required.isEmpty())
        schema.insert("required", fields.required);
    if (use != Use::Answer)
        schema.insert("additionalProperties", false);
    return schema;
}

QJsonObject SchemaBook::orNull(const QJsonObject &schema)
{
    return {{"anyOf", QJsonArray{schema, QJsonObject{{"type", "null"}}}}};
}

QJsonObject SchemaBook::define(QString typeName, const QJsonObject &schema, Use use)
{
    static const QRegularExpression ofTemplate(R"((\w+)<(\w+)>)");
    typeName.remove("carillon::").remove("::").replace(ofTemplate, R"(\2\1)");
    if (use == Use::Request)
        typeName += "Input";
    m_definitions.insert(typeName, schema);
    return {{"$ref", m_referencePrefix + typeName}};
}

} // namespace carillon
