#pragma once

#include "deployment.h"
#include "httpserver.h"

namespace carillon {

/// Stands in for XXL-JOB's Java executor, on a real socket. It has none of Carillon's wire code in it.
class StockExecutor
{
public:
    StockExecutor(const Deployment &deployment, const QByteArray &adminPrefix = {});

    /// The admin's JSON reply.
    QJsonObject post(const QByteArray &endpoint, const QByteArray &body,
                     const QString &presented = testExecutorToken) const;
    QByteArray registration(const QString &group) const;
    void join(const QString &group) const;

    QString address;
    QString token = testExecutorToken;
    QSet<QByteArray> tokensSeen;
    QList<QJsonObject> triggers;
    QByteArrayList paths;
    QByteArray log;
    bool isSilent = false;
    bool isBusy = false;

private:
    void serve(const HttpRequest &request, const HttpResponder &responder);
    QJsonObject readLog(int firstLine) const;

    const Deployment &m_deployment;
    QByteArray m_adminPrefix;
    HttpServer m_server;
};

} // namespace carillon
