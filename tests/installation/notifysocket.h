#pragma once

#include "childprocess.h"

#include <QSocketNotifier>
#include <QTemporaryDir>

namespace carillon {

/// systemd's end of a service's notifications.
class NotifySocket
{
public:
    NotifySocket();
    ~NotifySocket();

    /// What systemd gives a service whose watchdog has this much patience.
    Variables variables(Duration watchdog) const;

    /// The fields that have come since the last `clear`, such as "READY=1".
    const QStringList &fields() const { return m_fields; }
    void clear() { m_fields.clear(); }

private:
    QTemporaryDir m_folder;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    QStringList m_fields;
};

} // namespace carillon
