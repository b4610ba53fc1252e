#pragma once

#include "clock.h"

#include <QString>

#include <functional>
#include <optional>

namespace carillon {

/// Tells systemd how the daemon is doing, and does nothing where no systemd listens. It speaks for the whole process,
/// so only code that owns the process may have one.
class ServiceManager
{
public:
    explicit ServiceManager(const Clock &clock);

    static bool isListening();

    void reportReady(const QString &status);
    /// Feeds the watchdog. Call it only on proof that the daemon's work goes on; as often as is convenient.
    void reportProgress(const QString &status);
    void reload(const std::function<void()> &work);
    /// `needed` outranks a shorter timeout of the unit.
    void reportStopping(Duration needed = {});

    /// How often `reportProgress` should be called at least.
    Duration progressInterval() const { return m_progressInterval; }

private:
    void reportStatus(const QString &status);

    const Clock &m_clock;
    bool m_hasWatchdog = false;
    Duration m_progressInterval = 1s;
    std::optional<SteadyTime> m_fedAt;
    QString m_status;
    bool m_isStopping = false;
};

} // namespace carillon
