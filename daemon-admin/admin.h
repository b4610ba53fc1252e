#pragma once

#include "adminsettings.h"
#include "datafolder.h"
#include "dispatcher.h"
#include "monitor.h"
#include "retention.h"
#include "routes.h"

namespace carillon {

/// The admin daemon: its parts, joined. Members are in start order.
class Admin : public QObject
{
    Q_OBJECT

public:
    Admin(const AdminSettings &settings, DataFolder folder, const Clock &clock);

    Result<> start();
    /// Sends what has been stored and waits briefly for the replies, so that no delivery is left uncertain. Then it
    /// hands over the lead.
    void stop();
    void reloadCertificates() { m_settings.tls.reload(m_server, m_clock.now()); }

    const RouteTable &routes() const { return m_routes; }

signals:
    /// The scheduler has gone round once more, whether it leads, stands by or waits for the database.
    void progressed(const carillon::Result<> &health);
    void stopped();

private:
    void connectParts();
    void handOverIfIdle();
    void handOver();

    AdminSettings m_settings;
    DataFolder m_folder;
    const Clock &m_clock;

    AdminKeys m_keys; ///< Set once, at the start.
    KeyPair m_identity;
    Leadership m_leadership;
    SchedulerThread m_scheduler;
    Readers m_readers;
    WorkerThread m_callbackParser{"callbacks"};
    WorkerThread m_hessianParser{"hessian"};
    Gatekeeper m_gatekeeper{m_clock};
    Passwords m_passwords{m_gatekeeper, m_clock};
    ChangeStreams m_changeStreams{m_readers};
    Services m_services;
    Dispatcher m_dispatcher;
    Messenger m_messenger{m_keys.box, m_clock};
    Courier m_courier{m_services, m_messenger};
    Retention m_retention{m_services, m_settings.databaseAddress(), m_settings.retention};
    Monitor m_monitor{m_services, m_courier, m_dispatcher};
    Relay m_relay;
    Switchboard m_switchboard{m_leadership, m_scheduler, m_relay};
    RouteTable m_routes;
    HttpServer m_server;
    bool m_isHandingOver = false;
};

} // namespace carillon
