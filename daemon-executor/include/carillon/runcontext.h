#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

namespace carillon {

/// What a handler is told about its run. Text is UTF-8.
struct RunInfo
{
    std::int64_t jobId = 0;
    std::int64_t runId = 0;
    std::string job; ///< "group/name"
    std::string param;
    int attempt = 1;
    int shard = 0; ///< From 0
    int shards = 1;
    std::chrono::system_clock::time_point due;
};

/// A handler's link to its run. Valid until the handler returns, and safe from any thread.
class RunContext
{
public:
    virtual ~RunContext() = default;

    virtual const RunInfo &info() const = 0;

    /// Adds these bytes to the run's log.
    virtual void write(std::string_view bytes) = 0;
    /// Adds this line to the run's log.
    void log(std::string_view line) { write(std::string(line) + '\n'); }

    virtual void setProgress(int percent) = 0;
    /// Shown in the history beside the result.
    virtual void setMessage(std::string_view message) = 0;

    /// Asks to stop on a kill, a timeout or the executor's own stop. The run ends only when the handler returns.
    virtual std::stop_token stopToken() const = 0;
    bool isCancelled() const { return stopToken().stop_requested(); }
    /// Waits, and returns false at once if the run is cancelled.
    virtual bool sleepFor(std::chrono::milliseconds duration) = 0;
};

/// Returning is success. An exception fails the run, with its text as the message, and nothing else.
/// Runs of different jobs call it side by side.
using Handler = std::function<void(RunContext &)>;

} // namespace carillon
