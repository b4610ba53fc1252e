#include "servicemanager.h"

#include <systemd/sd-daemon.h>

#include <utility>

namespace carillon {

namespace {

using std::chrono::microseconds;

void notify(const QByteArray &lines)
{
    sd_notify(0, lines.constData());
}

QByteArray inMicroseconds(auto duration)
{
    return QByteArray::number(qint64(std::chrono::duration_cast<microseconds>(duration).count()));
}

} // namespace

ServiceManager::ServiceManager(const Clock &clock) : m_clock(clock)
{
    uint64_t patience = 0;
    m_hasWatchdog = sd_watchdog_enabled(0, &patience) > 0;
    if (m_hasWatchdog)
        m_progressInterval = std::min(m_progressInterval, std::chrono::ceil<Duration>(microseconds(patience) / 4));
}

bool ServiceManager::isListening()
{
    return qEnvironmentVariableIsSet("NOTIFY_SOCKET");
}

void ServiceManager::reportReady(const QString &status)
{
    reportStatus(status);
    notify("READY=1");
}

void ServiceManager::reportProgress(const QString &status)
{
    reportStatus(status);
    // Half the interval, so that a timer which is a little early does not lose its turn.
    if (m_hasWatchdog && (!m_fedAt || m_clock.steady() - *m_fedAt >= m_progressInterval / 2)) {
        m_fedAt = m_clock.steady();
        notify("WATCHDOG=1");
    }
}

void ServiceManager::reload(const std::function<void()> &work)
{
    if (!m_isStopping)
        notify("RELOADING=1\nMONOTONIC_USEC=" + inMicroseconds(m_clock.steady().time_since_epoch()));
    work();
    if (!m_isStopping)
        notify("READY=1");
}

void ServiceManager::reportStopping(Duration needed)
{
    if (std::exchange(m_isStopping, true))
        return;
    notify("STOPPING=1");
    if (needed > 0s)
        notify("EXTEND_TIMEOUT_USEC=" + inMicroseconds(needed));
}

void ServiceManager::reportStatus(const QString &status)
{
    // A line break would start another field.
    if (std::exchange(m_status, status) != status)
        notify("STATUS=" + status.simplified().toUtf8());
}

} // namespace carillon
