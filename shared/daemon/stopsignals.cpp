#include "stopsignals.h"

#include <cerrno>
#include <csignal>
#include <sys/eventfd.h>
#include <unistd.h>

namespace carillon {

namespace {

int wakeUp = -1;

void noteSignal(int)
{
    const int interruptedError = errno;
    eventfd_write(wakeUp, 1); // NOLINT(bugprone-signal-handler): a plain write()
    errno = interruptedError;
}

void handleStopSignals(void (*handler)(int))
{
    std::signal(SIGTERM, handler);
    std::signal(SIGINT, handler);
}

} // namespace

StopSignals::StopSignals()
{
    Q_ASSERT(wakeUp < 0);
    wakeUp = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    m_notifier.setSocket(wakeUp);
    m_notifier.setEnabled(true);
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        if (eventfd_t count = 0; eventfd_read(wakeUp, &count) == 0)
            emit received();
    });
    handleStopSignals(noteSignal);
}

StopSignals::~StopSignals()
{
    handleStopSignals(SIG_DFL);
    m_notifier.setEnabled(false);
    close(std::exchange(wakeUp, -1));
}

} // namespace carillon
