#include "processsignals.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <tuple>

#include <fcntl.h>
#include <unistd.h>

namespace carillon {

namespace {

std::array<int, 2> signalPipe{-1, -1};

void noteSignal(int number)
{
    const int interruptedError = errno;
    std::ignore = write(signalPipe[1], &number, sizeof number);
    errno = interruptedError;
}

void handleSignals(void (*handler)(int))
{
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        std::signal(number, handler);
}

} // namespace

ProcessSignals::ProcessSignals()
{
    if (signalPipe[0] >= 0 || pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        qFatal("cannot watch for signals");
    m_notifier.setSocket(signalPipe[0]);
    m_notifier.setEnabled(true);
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        int number = 0;
        if (read(signalPipe[0], &number, sizeof number) != sizeof number)
            return;
        if (number == SIGHUP)
            emit reloadRequested();
        else
            emit stopRequested();
    });
    handleSignals(noteSignal);
}

ProcessSignals::~ProcessSignals()
{
    handleSignals(SIG_DFL);
    m_notifier.setEnabled(false);
    for (int &end : signalPipe)
        close(std::exchange(end, -1));
}

} // namespace carillon
