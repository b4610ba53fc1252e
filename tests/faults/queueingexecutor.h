#pragma once

#include "accounts.h"
#include "httpserver.h"
#include "serverlist.h"
#include "wiretap.h"

#include <deque>

namespace carillon {

/// Behaves as XXL-JOB's Java executor does: one queue for each job, a log that exists from a run's start, and no memory
/// of a run that has left the queue. So it starts a run as often as it is sent one.
class QueueingExecutor : public QObject
{
public:
    QueueingExecutor(const QString &admins, const QString &group, Witnessed &witnessed);

    Wiretap &wiretap() { return *m_wiretap; }
    bool hasReportedAll() const { return m_results.empty() && m_queues.empty(); }

private:
    QJsonObject answer(const QByteArray &path, const QJsonObject &body);
    void startNext(qint64 job);
    void post(const QByteArray &endpoint, const QJsonDocument &body, const std::function<void(bool)> &done);
    void join();
    void report();

    QString m_group;
    Witnessed &m_witnessed;
    ServerList m_admins;
    HttpServer m_server;
    std::optional<Wiretap> m_wiretap;
    std::map<qint64, std::deque<QJsonObject>> m_queues;
    QSet<qint64> m_logs;
    std::deque<qint64> m_results;
};

} // namespace carillon
