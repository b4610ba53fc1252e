#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

// What the executor and a supervisor say to each other, over the supervisor's standard input and output.
// Both are built together, so numbers travel as they lie in memory.

namespace carillon {

/// The first byte of each message to a supervisor.
enum class SupervisorOrder : char { Start = 'S', Stop = 'K' };

struct ProcessRequest
{
    std::vector<std::string> command; ///< The program's full path, and its arguments.
    std::vector<std::string> environment;
    std::string workdir;
    std::string logPath;
    std::int64_t logCap = 0;
    std::chrono::milliseconds killGrace{};
    std::vector<std::string> secrets; ///< To mask in the log.

    /// What follows `SupervisorOrder::Start`: a 32-bit size, and that many bytes for `decode`.
    std::string encode() const;
    static ProcessRequest decode(const std::string &bytes);
};

struct SupervisorReport
{
    enum class Kind : int { Started, Ended };

    Kind kind = Kind::Ended;
    int processId = 0;
    int startError = 0; ///< An errno
    int waitStatus = 0;
    int logError = 0;      ///< An errno
    int processesLeft = 0; ///< If there are any, the supervisor takes no further run.
    std::int64_t logSize = 0;
};

} // namespace carillon
