#pragma once

#include "job.h"
#include "wiretypes.h"

namespace carillon {

/// What only a Carillon executor is told about a run.
struct TriggerExtras
{
    QString jobName;
    RunId fire;
    int attempt = 1;
    EpochTime due;
    QMap<QString, QString> env;
    QString workdir;
    QMap<QString, QString> secrets; ///< Variables too, and masked in the log.
    bool isApart = false;           ///< It neither waits for its job's other runs nor holds them up.

    bool operator==(const TriggerExtras &) const = default;
};

/// The order to start one run.
struct Trigger
{
    RunKey key;
    JobId job;
    QString handler;
    std::optional<Script> script;
    Instant scriptSavedAt;
    QString param;
    Overlap overlap = Overlap::Queue;
    Duration timeout{};
    int shard = 0;
    int shards = 1;
    std::optional<TriggerExtras> extras;

    /// With what can be told from the rest, if a stock admin sent it.
    TriggerExtras extrasOrDefaults() const { return extras.value_or(TriggerExtras{.fire = key.id, .due = key.sentAt}); }

    bool operator==(const Trigger &) const = default;
};

template<>
struct JsonCodec<Trigger>
{
    static void write(JsonWriter &out, const Trigger &trigger);
    static Result<> read(const QJsonValue &json, Trigger &trigger, UnknownKeys unknown);
};

/// Before 3.2, GLUE_PYTHON ran `python` and there was no GLUE_PYTHON2. If that is what an executor has refused, this
/// rewrites the trigger for it and returns true.
bool renameRefusedScriptType(QByteArray &triggerJson, const QString &refusal);

} // namespace carillon
