#include "supervisedrun.h"

#include "processtree.h"

#include <array>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

namespace carillon {

using namespace std::chrono_literals;

namespace {

constexpr int largePipe = 1 << 20;
constexpr int usualPipe = 1 << 16;
/// How long output is awaited from a process that outlives the script, such as a `tee`.
constexpr auto outputGrace = 1s;
constexpr int pollMilliseconds = 20;

auto now()
{
    return std::chrono::steady_clock::now();
}

std::vector<char *> pointersTo(const std::vector<std::string> &strings)
{
    std::vector<char *> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string &text : strings)
        pointers.push_back(const_cast<char *>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

/// Returns an errno.
int spawn(const ProcessRequest &request, int output, pid_t &process)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    if (!request.workdir.empty())
        posix_spawn_file_actions_addchdir_np(&files, request.workdir.c_str());

    // In a session of its own, so that its `kill 0` reaches nobody else; and with no signal ignored or blocked.
    sigset_t all;
    sigset_t none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    const int error = posix_spawn(&process, request.command.front().c_str(), &files, &attributes,
                                  pointersTo(request.command).data(), pointersTo(request.environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

} // namespace

SupervisedRun::SupervisedRun(const ProcessRequest &request, int signals)
    : m_request(request)
    , m_signals(signals)
    , m_log(request.logPath, request.logCap, request.secrets)
{}

SupervisedRun::~SupervisedRun()
{
    if (m_output >= 0)
        close(m_output);
}

SupervisorReport SupervisedRun::start()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return {.startError = errno};
    m_output = ends[0];
    m_report.startError = spawn(m_request, ends[1], m_report.processId);
    close(ends[1]);
    if (m_report.startError != 0)
        return m_report;
    return {SupervisorReport::Kind::Started, m_report.processId};
}

SupervisorReport SupervisedRun::waitForEnd()
{
    while (!isOver()) {
        waitForEvents();
        if (m_killAt && now() >= *m_killAt) {
            for (const pid_t process : descendants())
                kill(process, SIGKILL);
        }
    }
    if (int unread = 0; m_output >= 0 && ioctl(m_output, FIONREAD, &unread) == 0 && unread > 0)
        copyOutput();
    reapChildren();
    m_log.finish();
    m_report.logError = m_log.error();
    m_report.logSize = m_log.size();
    m_report.processesLeft = m_hasChildren ? std::max(int(descendants().size()), 1) : 0;
    return m_report;
}

bool SupervisedRun::isOver() const
{
    if (m_killAt || !m_exitedAt)
        return !m_hasChildren;
    return m_output < 0 || now() - *m_exitedAt >= outputGrace;
}

void SupervisedRun::waitForEvents()
{
    std::array<pollfd, 3> sources{
        {{m_output, POLLIN}, {m_signals, POLLIN}, {m_hasExecutor ? STDIN_FILENO : -1, POLLIN}}};
    if (poll(sources.data(), sources.size(), m_killAt || m_exitedAt ? pollMilliseconds : -1) <= 0)
        return;

    if (sources[0].revents != 0 && !copyOutput())
        close(std::exchange(m_output, -1));
    if (signalfd_siginfo signal{}; sources[1].revents != 0 && read(m_signals, &signal, sizeof signal) > 0) {
        if (signal.ssi_signo == SIGCHLD)
            reapChildren();
        else
            beginToStop();
    }
    // During a run the only order is to stop, and the executor's death means the same.
    if (char order = 0; sources[2].revents != 0) {
        m_hasExecutor = read(STDIN_FILENO, &order, 1) == 1;
        beginToStop();
    }
}

/// False at the end of the output.
bool SupervisedRun::copyOutput()
{
    static std::array<char, largePipe> buffer;
    const ssize_t size = read(m_output, buffer.data(), buffer.size());
    if (size <= 0)
        return false;
    // Large pipes count against a limit for the whole user, so only a run that fills the usual one gets one.
    if (size == usualPipe)
        fcntl(m_output, F_SETPIPE_SZ, largePipe);
    m_log.write({buffer.data(), size_t(size)});
    return true;
}

void SupervisedRun::reapChildren()
{
    int status = 0;
    pid_t child = 0;
    while ((child = waitpid(-1, &status, WNOHANG)) > 0) {
        if (child == m_report.processId) {
            m_report.waitStatus = status;
            m_exitedAt = now();
        }
    }
    m_hasChildren = child == 0;
}

void SupervisedRun::beginToStop()
{
    if (m_killAt)
        return;
    m_killAt = now() + m_request.killGrace;
    for (const pid_t process : descendants()) {
        kill(process, SIGTERM);
        kill(process, SIGCONT);
    }
}

void SupervisedRun::serveLeftovers()
{
    std::signal(SIGCHLD, SIG_IGN);
    for (std::array<char, usualPipe> dropped{}; m_output >= 0 && read(m_output, dropped.data(), dropped.size()) > 0;) {
    }
}

} // namespace carillon
