#include "descriptions.h"

#include "operations.h"
#include "requests.h"
#include "version.h"

#include <QJsonDocument>

namespace carillon {

namespace {

QJsonObject contentOf(const QString &mediaType, const QJsonObject &schema, const QJsonObject &example = {})
{
    QJsonObject content{{"schema", schema}};
    if (!example.isEmpty())
        content.insert("example", example);
    return {{mediaType, content}};
}

QJsonObject parameter(const QString &name, const QString &place, const QJsonValue &schema, bool isRequired)
{
    return {{"name", name}, {"in", place}, {"schema", schema}, {"required", isRequired}};
}

QJsonArray parametersOf(const Operation &operation, const QJsonObject &query)
{
    const QJsonObject text{{"type", "string"}};
    QJsonArray parameters;
    for (const QString &name : QStringList{"id", "revision"}.first(operation.path.count("{}")))
        parameters.append(parameter(name, "path", QJsonObject{{"type", "integer"}, {"minimum", 1}}, true));
    const QJsonObject properties = query["properties"].toObject();
    for (const QString &name : properties.keys())
        parameters.append(parameter(name, "query", properties[name], query["required"].toArray().contains(name)));
    if (operation.id == "runJob" || operation.id == "rerun")
        parameters.append(parameter("Idempotency-Key", "header", text, false));
    if (operation.id.startsWith("stream"))
        parameters.append(parameter("Last-Event-ID", "header", text, false));
    return parameters;
}

QJsonObject describe(const Operation &operation, SchemaBook &book)
{
    const QJsonObject input = operation.input(book);
    const QJsonObject answer = operation.answer
        ? contentOf("application/json", operation.answer(book))
        : contentOf(operation.id.startsWith("stream") ? u"text/event-stream"_s : u"application/octet-stream"_s,
                    {{"type", "string"}});
    QJsonObject described{{"operationId", operation.id},
                          {"summary", operation.summary},
                          {"responses",
                           QJsonObject{{"200", QJsonObject{{"description", "Done."}, {"content", answer}}},
                                       {"default", QJsonObject{{"$ref", "#/components/responses/Failure"}}}}}};
    const bool isGet = operation.method == "GET";
    if (const QJsonArray parameters = parametersOf(operation, isGet ? input : QJsonObject()); !parameters.isEmpty())
        described.insert("parameters", parameters);
    if (!isGet && input.contains("$ref"))
        described.insert(
            "requestBody",
            QJsonObject{{"content",
                         contentOf("application/json", input, QJsonDocument::fromJson(operation.example).object())}});
    if (operation.id == "signIn")
        described.insert("security", QJsonArray());
    return described;
}

QJsonObject failureSchema(SchemaBook &book)
{
    const QJsonObject text{{"type", "string"}};
    const QJsonObject error{
        {"type", "object"},
        {"properties",
         QJsonObject{{"code", book.of<ErrorCode>(SchemaBook::Use::Answer)}, {"subject", text}, {"message", text}}},
        {"required", QJsonArray{"code", "message"}}};
    return {{"type", "object"}, {"properties", QJsonObject{{"error", error}}}, {"required", QJsonArray{"error"}}};
}

} // namespace

QString openApiPathOf(const QByteArray &route)
{
    return QString::fromLatin1(route).replace("revisions/{}", "revisions/{revision}").replace("{}", "{id}");
}

QJsonObject openApiDescription()
{
    SchemaBook book("#/components/schemas/");
    QJsonObject paths;
    for (const Operation &operation : allOperations()) {
        QJsonObject path = paths[openApiPathOf(operation.path)].toObject();
        path.insert(QString::fromLatin1(operation.method.toLower()), describe(operation, book));
        paths.insert(openApiPathOf(operation.path), path);
    }
    const QJsonObject failure{{"description", "Refused or failed."},
                              {"content", contentOf("application/json", failureSchema(book))}};
    return {{"openapi", "3.1.0"},
            {"info", QJsonObject{{"title", "Carillon"}, {"version", productVersion()}}},
            {"servers", QJsonArray{QJsonObject{{"url", "http://127.0.0.1:8080"}}}},
            {"security", QJsonArray{QJsonObject{{"token", QJsonArray()}}}},
            {"paths", paths},
            {"components",
             QJsonObject{
                 {"schemas", book.definitions()},
                 {"responses", QJsonObject{{"Failure", failure}}},
                 {"securitySchemes", QJsonObject{{"token", QJsonObject{{"type", "http"}, {"scheme", "bearer"}}}}}}}};
}

QJsonObject jobFileSchema()
{
    SchemaBook book("#/definitions/");
    QJsonObject schema = book.objectOf<JobSet>(SchemaBook::Use::File);
    QJsonObject properties = schema["properties"].toObject();
    for (const QLatin1StringView onlyInTheApi : {"basis"_L1, "prune"_L1})
        properties.remove(onlyInTheApi);
    schema.insert("properties", properties);
    schema.insert("patternProperties", QJsonObject{{"^x-", true}});

    QJsonObject definitions = book.definitions();
    QJsonObject job = definitions["JobDraft"].toObject();
    job.insert(
        "oneOf",
        QJsonArray{QJsonObject{{"required", QJsonArray{"script"}}}, QJsonObject{{"required", QJsonArray{"handler"}}}});
    definitions.insert("JobDraft", job);
    schema.insert("definitions", definitions);
    schema.insert("$schema", "http://json-schema.org/draft-07/schema#");
    schema.insert("title", "Carillon job file");
    return schema;
}

std::map<QString, QByteArray> schemaFiles()
{
    return {{"resources/schemas/jobfile.json", QJsonDocument(jobFileSchema()).toJson()},
            {"resources/schemas/openapi.json", QJsonDocument(openApiDescription()).toJson()}};
}

} // namespace carillon
