#pragma once

#include "adminsettings.h"
#include "datafolder.h"
#include "dispatcher.h"
#include "routes.h"

namespace carillon {

/// The admin daemon: its parts, joined. Members are in start order.
class Admin : public QObject
{
    Q_OBJECT

public:
    Admin(const AdminSettings &settings, DataFolder folder, const Clock &clock);

    Result<> start();
    /// Sends what has been stored and waits briefly for the replies, so that no delivery is left uncertain.
    void stop();

signals:
    void stopped();

private:
    Result<> loadCredentials();
    void connectSchedulerAndDispatcher();

    AdminSettings m_settings;
    DataFolder m_folder;
    DatabaseAddress m_database;
    QByteArray m_executorToken;

    SchedulerThread m_scheduler;
    Readers m_readers;
    WorkerThread m_callbackParser{"callbacks"};
    Accounts m_accounts;
    ChangeStreams m_changeStreams{m_readers};
    Services m_services;
    std::optional<Dispatcher> m_dispatcher;
    std::optional<RouteTable> m_routes;
    HttpServer m_server;
};

} // namespace carillon
