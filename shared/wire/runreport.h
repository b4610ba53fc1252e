#pragma once

#include "wiretypes.h"

// What an executor says about its runs.

namespace carillon {

int wireCodeOf(RunState ending);
RunState stateOfWireCode(int code);

/// How a run ended. A stock executor gives the id, the message, and only three states: succeeded, failed, timed out.
struct RunResult
{
    RunKey key;
    RunState state = RunState::Succeeded;
    std::optional<Reason> reason;
    QString message;
    QString executorStart;
    std::optional<Instant> startedAt;
    std::optional<Instant> endedAt;
    QString output; ///< What a script has written for its children.

    bool operator==(const RunResult &) const = default;
};

/// Written in the forms of all stock admins at once.
template<>
struct JsonCodec<RunResult>
{
    static void write(JsonWriter &out, const RunResult &result);
    static Result<> read(const QJsonValue &json, RunResult &result, UnknownKeys unknown);
};

struct CallbackBatch
{
    std::vector<RunResult> results;
    std::vector<Error> unreadable; ///< Refusing the batch for these would have the executor resend it for ever.
};

/// Reads the body of `/api/callback`.
Result<CallbackBatch> parseCallback(const QByteArray &body);

enum class RunPhase { Unknown, Queued, Running, Finished };
template<>
inline constexpr auto enumNames<RunPhase> = std::to_array<const char *>({"unknown", "queued", "running", "finished"});

/// Where a run stands on a Carillon executor.
struct RunStatus
{
    RunKey key;
    RunPhase phase = RunPhase::Unknown;
    std::optional<EpochTime> startedAt;
    std::optional<int> progress;

    bool operator==(const RunStatus &) const = default;
};

template<>
inline constexpr auto jsonFields<RunStatus> =
    std::tuple{embeddedFields(&RunStatus::key), requiredField("phase", &RunStatus::phase),
               sparseField("startedAt", &RunStatus::startedAt), sparseField("progress", &RunStatus::progress)};

} // namespace carillon
