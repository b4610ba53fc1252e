// Runs scripts for one executor, one at a time. As a subreaper it inherits every process that a script lets go of, so
// it can end them all without cgroups or privileges; and it does so by itself if the executor dies.

#include "supervisedrun.h"

#include <csignal>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

using namespace carillon;

namespace {

bool readExactly(void *target, size_t size)
{
    for (auto *next = static_cast<char *>(target); size > 0;) {
        const ssize_t got = read(STDIN_FILENO, next, size);
        if (got <= 0)
            return false;
        next += got;
        size -= got;
    }
    return true;
}

/// None once the executor has closed the input.
std::optional<ProcessRequest> nextRequest()
{
    // An order to stop may cross the report that the run has ended.
    for (SupervisorOrder order = SupervisorOrder::Stop; order != SupervisorOrder::Start;) {
        if (!readExactly(&order, sizeof order))
            return std::nullopt;
    }
    std::uint32_t size = 0;
    if (!readExactly(&size, sizeof size))
        return std::nullopt;
    std::string bytes(size, '\0');
    return readExactly(bytes.data(), size) ? std::optional(ProcessRequest::decode(bytes)) : std::nullopt;
}

bool send(const SupervisorReport &report)
{
    return write(STDOUT_FILENO, &report, sizeof report) == sizeof report;
}

} // namespace

int main(int argc, char **argv)
{
    // A Ctrl+C in the executor's terminal is for the executor, which then stops its runs in good order.
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // It holds secrets, and its pipes could be opened through /proc by the scripts that run as its user.
    prctl(PR_SET_DUMPABLE, 0);
    closefrom(STDERR_FILENO + 1);
    // Tells the executor's successor that a run may still be dying.
    const int presence = argc > 1 ? open(argv[1], O_RDONLY | O_CLOEXEC) : -1;
    flock(presence, LOCK_SH);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);

    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    sigaddset(&watched, SIGTERM);
    sigprocmask(SIG_BLOCK, &watched, nullptr);
    const int signals = signalfd(-1, &watched, SFD_CLOEXEC);

    while (const std::optional<ProcessRequest> request = nextRequest()) {
        SupervisedRun run(*request, signals);
        SupervisorReport report = run.start();
        if (report.kind == SupervisorReport::Kind::Started) {
            send(report);
            report = run.waitForEnd();
        }
        if (!send(report) || report.processesLeft > 0) {
            close(presence);
            sigprocmask(SIG_UNBLOCK, &watched, nullptr);
            run.serveLeftovers();
            break;
        }
    }
    return 0;
}
