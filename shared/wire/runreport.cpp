#include "runreport.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace carillon {

namespace {

struct WireOutcome
{
    int code = 0;
    QString message;
};

struct WireExtras
{
    RunState state = RunState::Failed;
    std::optional<Reason> reason;
    QString start;
    std::optional<EpochTime> startedAt;
    std::optional<EpochTime> endedAt;
    QString output;

    bool operator==(const WireExtras &) const = default;
};

struct WireResult
{
    RunKey key;
    EpochTime olderTimeKey;
    int handleCode = 0;
    QString handleMessage;
    WireOutcome executeResult;
    std::optional<WireExtras> carillon;
};

/// A result is not to be lost over a field that it can do without, such as a time in the wrong unit.
QJsonObject essentialsOf(const QJsonObject &item)
{
    const auto asText = [](const QJsonValue &message) {
        return message.isString() || message.isUndefined() || message.isNull()
            ? message.toString()
            : QString::fromUtf8(QJsonDocument(QJsonArray{message}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
    };
    const QJsonValue older = item["executeResult"_L1];
    return {{"logId", item["logId"_L1]},
            {"handleCode", item["handleCode"_L1]},
            {"handleMsg", asText(item["handleMsg"_L1])},
            {"executeResult", QJsonObject{{"code", older["code"_L1]}, {"msg", asText(older["msg"_L1])}}}};
}

/// A stock admin shows only the message.
QString standInMessage(const RunResult &result)
{
    return result.reason ? nameOf(result.state) + ": " + nameOf(*result.reason) : QString();
}

/// XXL-JOB 2.1.1 and 2.1.2 do not escape a message's quotes, and would resend such a batch for ever.
std::vector<RunResult> resultsInUnescaped(const QByteArray &body)
{
    static const QRegularExpression item(
        R"re(\{"logId":(\d{1,18}),"logDateTim":\d+,"executeResult":\{"code":(\d+)(?:,"msg":"(.{0,60000}?)"(?:,"content":null)?\}\})?)re",
        QRegularExpression::DotMatchesEverythingOption);
    const QString text = body.trimmed().endsWith(']') ? QString::fromUtf8(body) : QString();
    std::vector<RunResult> results;
    for (const QRegularExpressionMatch &match : item.globalMatch(text))
        results.push_back({.key = {{match.captured(1).toLongLong()}},
                           .state = stateOfWireCode(match.captured(2).toInt()),
                           .message = shortened(match.captured(3), longestRunMessage)});
    return results;
}

std::optional<EpochTime> toWireTime(const std::optional<Instant> &instant)
{
    return instant ? std::optional(EpochTime{*instant}) : std::nullopt;
}

std::optional<Instant> fromWireTime(const std::optional<EpochTime> &time)
{
    return time ? std::optional(time->instant) : std::nullopt;
}

} // namespace

template<>
constexpr auto jsonFields<WireOutcome> =
    std::tuple{field("code", &WireOutcome::code), sparseField("msg", &WireOutcome::message)};

template<>
constexpr auto jsonFields<WireExtras> = std::tuple{
    requiredField("state", &WireExtras::state),   sparseField("reason", &WireExtras::reason),
    requiredField("start", &WireExtras::start),   sparseField("startedAt", &WireExtras::startedAt),
    sparseField("endedAt", &WireExtras::endedAt), sparseField("output", &WireExtras::output),
};

template<>
constexpr auto jsonFields<WireResult> = std::tuple{
    embeddedFields(&WireResult::key),
    field("logDateTim", &WireResult::olderTimeKey),
    field("handleCode", &WireResult::handleCode),
    sparseField("handleMsg", &WireResult::handleMessage),
    field("executeResult", &WireResult::executeResult),
    sparseField("carillon", &WireResult::carillon),
};

int wireCodeOf(RunState ending)
{
    return ending == RunState::Succeeded ? wireSuccess : ending == RunState::TimedOut ? wireTimeout : wireFailure;
}

RunState stateOfWireCode(int code)
{
    return code == wireSuccess ? RunState::Succeeded : code == wireTimeout ? RunState::TimedOut : RunState::Failed;
}

void JsonCodec<RunResult>::write(JsonWriter &out, const RunResult &result)
{
    const int code = wireCodeOf(result.state);
    const QString message = result.message.isEmpty() ? standInMessage(result) : result.message;
    const WireExtras extras{
        result.state, result.reason, result.executorStart, toWireTime(result.startedAt), toWireTime(result.endedAt),
        result.output};
    JsonCodec<WireResult>::write(out, {result.key, result.key.sentAt, code, message, {code, message}, extras});
}

Result<> JsonCodec<RunResult>::read(const QJsonValue &json, RunResult &result, UnknownKeys unknown)
{
    Result<WireResult> wire = fromJson<WireResult>(json, unknown);
    if (!wire && json.isObject())
        wire = fromJson<WireResult>(QJsonValue(essentialsOf(json.toObject())), unknown);
    if (!wire)
        return wire.error();
    const WireOutcome outcome =
        wire->handleCode ? WireOutcome{wire->handleCode, wire->handleMessage} : wire->executeResult;

    result = {.key = wire->key,
              .state = stateOfWireCode(outcome.code),
              .message = shortened(outcome.message, longestRunMessage)};

    if (const std::optional<WireExtras> &extras = wire->carillon; extras && !isOpen(extras->state)) {
        result.state = extras->state;
        result.reason = extras->reason;
        result.executorStart = extras->start.left(64);
        result.startedAt = fromWireTime(extras->startedAt);
        result.endedAt = fromWireTime(extras->endedAt);
        result.output = shortened(extras->output, longestResult);
        if (result.message == standInMessage(result))
            result.message.clear();
    }
    return {};
}

Result<CallbackBatch> parseCallback(const QByteArray &body)
{
    const Result<QJsonValue> json = parseWireJson(body);
    if (!json) {
        const CallbackBatch salvaged{resultsInUnescaped(body)};
        return salvaged.results.empty() ? json.error() : Result<CallbackBatch>(salvaged);
    }
    const QJsonValue list = json->isArray() ? *json : (*json)["callbackList"_L1];
    if (!list.isArray())
        return Error::invalid("expected a list of results");

    CallbackBatch batch;
    for (const QJsonValue item : list.toArray()) {
        if (Result<RunResult> result = fromJson<RunResult>(item, UnknownKeys::Ignore))
            batch.results.push_back(std::move(*result));
        else
            batch.unreadable.push_back(result.error());
    }
    return batch;
}

} // namespace carillon
