#pragma once

#include "httpserver.h"
#include "leadership.h"
#include "postoffice.h"

namespace carillon {

/// Carries calls from any admin to the leader, and their replies back, through the database. So admins need not reach
/// each other, and one state in one process judges every change. On the network thread.
///
/// A call is delivered at most once. One that the leader has not collected follows the lead to another admin.
class Relay : public QObject
{
public:
    /// `receive` serves the calls of other admins.
    Relay(const DatabaseAddress &address, const KeyPair &keys, const Leadership &leadership, const Clock &clock,
          HttpHandler receive);

    void start();
    /// `NoReply` means that the call may have taken effect, and any other error that it has not. The call is taken
    /// back, if it still can be, when `context` is deleted.
    void forward(const HttpRequest &request, const QObject *context, Callback<HttpResponse> done);

    void stopCollecting() { m_isCollecting = false; }
    /// Calls `done` once the replies that are ready have been posted.
    void flush(const std::function<void()> &done);

private:
    struct Pending
    {
        HttpRequest request;
        QPointer<const QObject> context;
        Callback<HttpResponse> done;
        SteadyTime since;
        QString recipient; ///< Empty while it is not posted.
        bool isCollected = false;
        std::optional<SteadyTime> orphanedAt;
    };

    void hurry();
    void beginRound();
    /// Returns the error with which the call is given up, if it is.
    std::optional<Error> review(const QString &id, Pending &call, OutgoingMail &mail);
    void endRound(const OutgoingMail &sent, const IncomingMail &received);
    void takeReplies(const IncomingMail &received);
    void noteFailure(const OutgoingMail &sent, const IncomingMail &received);
    void serve(const RelayedCall &call);
    void finish(const QString &id, const Result<HttpResponse> &outcome);
    Duration pause() const;

    DatabaseAddress m_address;
    const KeyPair &m_keys;
    const Leadership &m_leadership;
    const Clock &m_clock;
    HttpHandler m_receive;
    std::map<QString, Pending> m_pending;
    std::vector<RelayedReply> m_replies;
    SteadyTime m_lastMailAt;
    SteadyTime m_tidiedAt;
    bool m_isCollecting = true;
    bool m_isHurried = false;
    QTimer m_pause;
    std::optional<DatabaseThread> m_thread;
};

} // namespace carillon
