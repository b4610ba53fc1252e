#pragma once

#include "apicall.h"
#include "relay.h"
#include "schedulerthread.h"

namespace carillon {

/// Lets any admin take any call: it says when this one knows enough to judge a caller, and passes on to the leader what
/// only that can answer.
class Switchboard : public QObject
{
public:
    Switchboard(const Leadership &leadership, SchedulerThread &scheduler, Relay &relay);

    /// False if another admin may have made or revoked a token that this one has not heard of.
    bool isCurrent() const { return m_leadership.isSole() || m_scheduler.isLeading(); }
    void whenCurrent(const QObject *context, Callback<> done);

    bool leads() const { return m_leadership.term().isRunning(); }
    void passToLeader(const ApiCall &call, Callback<HttpResponse> done);
    /// Only the leader can store that a token was used, so it is shown the token.
    void tellLeaderOfUse(const QByteArray &token);

private:
    const Leadership &m_leadership;
    SchedulerThread &m_scheduler;
    Relay &m_relay;
};

} // namespace carillon
