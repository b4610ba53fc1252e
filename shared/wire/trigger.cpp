#include "trigger.h"

#include "stocknames.h"

namespace carillon {

namespace {

struct WireExtras
{
    TriggerExtras extras;
    Duration exactTimeout{};

    bool operator==(const WireExtras &) const = default;
};

struct WireTrigger
{
    JobId jobId;
    QString handler;
    QString params;
    QString blockStrategy;
    int timeoutSeconds = 0;
    RunKey key;
    QString glueType;
    QString glueSource;
    EpochTime glueUpdateTime;
    int broadcastIndex = 0;
    int broadcastTotal = 1;
    std::optional<WireExtras> carillon;
};

} // namespace

template<>
constexpr auto jsonFields<TriggerExtras> = std::tuple{
    field("job", &TriggerExtras::jobName),           field("fire", &TriggerExtras::fire),
    field("attempt", &TriggerExtras::attempt),       field("due", &TriggerExtras::due),
    sparseField("env", &TriggerExtras::env),         sparseField("workdir", &TriggerExtras::workdir),
    sparseField("secrets", &TriggerExtras::secrets), sparseField("apart", &TriggerExtras::isApart),
};

template<>
constexpr auto jsonFields<WireExtras> =
    std::tuple{embeddedFields(&WireExtras::extras), sparseField("timeout", &WireExtras::exactTimeout)};

template<>
constexpr auto jsonFields<WireTrigger> = std::tuple{
    requiredField("jobId", &WireTrigger::jobId),
    field("executorHandler", &WireTrigger::handler),
    field("executorParams", &WireTrigger::params),
    field("executorBlockStrategy", &WireTrigger::blockStrategy),
    field("executorTimeout", &WireTrigger::timeoutSeconds),
    embeddedFields(&WireTrigger::key),
    requiredField("glueType", &WireTrigger::glueType),
    field("glueSource", &WireTrigger::glueSource),
    field("glueUpdatetime", &WireTrigger::glueUpdateTime),
    field("broadcastIndex", &WireTrigger::broadcastIndex),
    field("broadcastTotal", &WireTrigger::broadcastTotal),
    sparseField("carillon", &WireTrigger::carillon),
};

void JsonCodec<Trigger>::write(JsonWriter &out, const Trigger &trigger)
{
    const WireTrigger wire{
        .jobId = trigger.job,
        .handler = trigger.handler,
        .params = trigger.param,
        .blockStrategy = blockStrategies[int(trigger.overlap)],
        .timeoutSeconds = int(std::chrono::ceil<std::chrono::seconds>(trigger.timeout).count()),
        .key = trigger.key,
        .glueType = glueTypeOf(trigger.script),
        .glueSource = trigger.script ? trigger.script->source : QString(),
        .glueUpdateTime = {trigger.scriptSavedAt},
        .broadcastIndex = trigger.shard,
        .broadcastTotal = trigger.shards,
        .carillon = trigger.extras ? std::optional(WireExtras{*trigger.extras, trigger.timeout}) : std::nullopt,
    };
    JsonCodec<WireTrigger>::write(out, wire);
}

Result<> JsonCodec<Trigger>::read(const QJsonValue &json, Trigger &trigger, UnknownKeys unknown)
{
    const Result<WireTrigger> wire = fromJson<WireTrigger>(json, unknown);
    if (!wire)
        return wire.error();
    const qsizetype language = glueTypes.indexOf(wire->glueType);
    if (language < 0 && wire->glueType != handlerGlueType)
        return Error{ErrorCode::Invalid, "glueType", unknownChoice("type", wire->glueType, glueTypes)};

    trigger = {
        .key = wire->key,
        .job = wire->jobId,
        .handler = wire->handler,
        .script = language < 0 ? std::nullopt : std::optional(Script{Language(language), wire->glueSource}),
        .scriptSavedAt = wire->glueUpdateTime.instant,
        .param = wire->params,
        .overlap = Overlap(std::max<qsizetype>(blockStrategies.indexOf(wire->blockStrategy), 0)),
        .timeout = wire->carillon ? wire->carillon->exactTimeout : std::max(wire->timeoutSeconds, 0) * 1s,
        .shard = wire->broadcastIndex,
        .shards = std::max(wire->broadcastTotal, 1),
        .extras = wire->carillon ? std::optional(wire->carillon->extras) : std::nullopt,
    };
    return {};
}

bool renameRefusedScriptType(QByteArray &triggerJson, const QString &refusal)
{
    // The quotes keep it from matching within a text.
    const QByteArray newer = R"("glueType":"GLUE_PYTHON2")";
    if (!refusal.contains("glueType[GLUE_PYTHON2]"_L1) || !triggerJson.contains(newer))
        return false;
    triggerJson.replace(newer, R"("glueType":"GLUE_PYTHON")");
    return true;
}

} // namespace carillon
