#pragma once

#include "runcontext.h"

#include <memory>
#include <vector>

namespace carillon {

/// A Carillon executor inside your program. One per process.
///
/// It takes the settings of `carillon-executor`, from the same flags, variables and config file.
class __attribute__((visibility("default"))) Executor
{
public:
    Executor();
    /// Stops, if it is still running.
    ~Executor();
    Executor(const Executor &) = delete;
    Executor &operator=(const Executor &) = delete;

    /// Before `run` or `start`.
    void addHandler(const std::string &name, Handler handler);

    /// For a program that is only an executor: serves until SIGTERM or SIGINT, and returns the exit code.
    /// Under systemd it reports readiness and feeds the watchdog.
    int run(int argc, char **argv);

    /// For a program with a life of its own: serves on a thread, and leaves signals and systemd alone.
    /// Throws std::runtime_error if it cannot start.
    void start(const std::vector<std::string> &flags = {});
    /// After `start`: what SIGHUP does under `run`.
    void reloadCertificates();
    /// Leaves the group, lets runs finish within `--stop-timeout`, delivers their results, and returns.
    void stop();

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace carillon
