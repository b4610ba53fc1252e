#pragma once

#include "change.h"
#include "eventsource.h"

namespace carillon {

/// Follows the admin's change feed.
class ChangeWatcher : public QObject
{
    Q_OBJECT

public:
    explicit ChangeWatcher(ApiClient &api);

    void retryNow() { m_source.retryNow(); }

signals:
    /// Anything may have changed, so load afresh. It is also the first signal: nothing is missed from then on.
    void reset();
    void changed(const carillon::Change &change);
    void interrupted(const carillon::Error &error, carillon::Duration pause);
    /// After an interruption, during which other calls may have failed too.
    void resumed();
    void failed(const carillon::Error &error);

private:
    EventSource m_source;
    bool m_isInterrupted = false;
};

} // namespace carillon
