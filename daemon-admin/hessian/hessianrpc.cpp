#include "hessianrpc.h"

#include "hessianclasses.h"
#include "hessianreader.h"
#include "hessianwriter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carillon {

namespace {

/// The method is found by the exact Java types of its parameters.
struct Parameter
{
    QLatin1StringView type;
    QLatin1StringView jsonKey;
};

std::vector<Parameter> parametersOf(const QByteArray &endpoint)
{
    if (endpoint == "run")
        return {{hessian::trigger}};
    if (endpoint == "log")
        return {{"long"_L1, "logDateTime"_L1}, {"long"_L1, "logId"_L1}, {"int"_L1, "fromLineNum"_L1}};
    if (endpoint == "idleBeat" || endpoint == "kill")
        return {{"int"_L1, "jobId"_L1}};
    return {};
}

void writeTrigger(HessianWriter &out, QJsonObject trigger)
{
    static const QStringList ints{"jobId", "executorTimeout", "broadcastIndex", "broadcastTotal"};
    static const QStringList longs{"logId", "logDateTime", "logDateTim", "glueUpdatetime"};
    static const QStringList texts{"executorHandler", "executorParams", "executorBlockStrategy", "glueType",
                                   "glueSource"};

    trigger.insert("logDateTim"_L1, trigger.value("logDateTime"_L1));
    out.beginObject(hessian::trigger, ints + longs + texts);
    for (const QString &key : ints)
        out.int32(trigger.value(key).toInt());
    for (const QString &key : longs)
        out.int64(trigger.value(key).toInteger());
    for (const QString &key : texts)
        out.text(trigger.value(key).toString());
}

void writeParameters(HessianWriter &out, const std::vector<Parameter> &parameters, const QJsonObject &json)
{
    out.beginList("[java.lang.Class", int(parameters.size()));
    for (const Parameter &parameter : parameters) {
        out.beginObject(hessian::javaClass, {"name"});
        out.text(QString(parameter.type));
    }
    out.beginList("[object", int(parameters.size()));
    for (const auto &[type, key] : parameters) {
        if (type == "int"_L1)
            out.int32(json[key].toInt());
        else if (type == "long"_L1)
            out.int64(json[key].toInteger());
        else
            writeTrigger(out, json);
    }
}

QByteArray textOf(const QJsonValue &json)
{
    return (json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject()))
        .toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray hessianRequestOf(const HessianCall &call, Instant now)
{
    HessianWriter out;
    out.beginObject(hessian::request,
                    {"requestId", "createMillisTime", "accessToken", "className", "methodName", "version",
                     "parameterTypes", "parameters"});
    out.text(call.id);
    out.int64(toEpochMs(now));
    out.text(QString::fromLatin1(call.token));
    out.text(u"com.xxl.job.core.biz.ExecutorBiz");
    out.text(QString::fromLatin1(call.endpoint));
    out.null();
    writeParameters(out, parametersOf(call.endpoint), QJsonDocument::fromJson(call.json).object());
    return out.bytes();
}

Result<HttpResponse> fromHessianResponse(const QByteArray &body)
{
    const Result<QJsonValue> response = readHessian(body);
    if (!response)
        return response.error();
    const QJsonValue error = (*response)["errorMsg"_L1];
    if (!error.isString())
        return HttpResponse::json(textOf((*response)["result"_L1]));
    // That refusal repeats the token.
    const bool isWrongToken = error.toString().contains("access token["_L1);
    return (isWrongToken ? Envelope::wrongToken() : Envelope::turnedAway(error.toString())).toResponse();
}

Result<HessianCall> fromHessianRequest(const QByteArray &body)
{
    const Result<QJsonValue> request = readHessian(body);
    if (!request)
        return request.error();
    static const QStringList methods{"registry", "registryRemove", "callback"};
    const QString method = (*request)["methodName"_L1].toString();
    if (!methods.contains(method))
        return Error::invalid(unknownChoice("method", method, methods));
    return HessianCall{(*request)["requestId"_L1].toString().left(64), (*request)["accessToken"_L1].toString().toUtf8(),
                       method.toLatin1(), textOf((*request)["parameters"_L1][0])};
}

HttpResponse hessianResponseOf(const QString &callId, const Envelope &reply)
{
    HessianWriter out;
    out.beginObject(hessian::response, {"requestId", "result"});
    out.text(callId);
    out.beginObject(hessian::outcome, {"code", "msg"});
    out.int32(reply.code);
    out.text(reply.message);
    return {200, {{"Content-Type", "application/octet-stream"}}, out.bytes()};
}

} // namespace carillon
