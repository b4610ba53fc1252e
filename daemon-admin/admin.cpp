#include "admin.h"

#include "accounting.h"
#include "alarmroutes.h"
#include "credentials.h"
#include "deliveries.h"
#include "membership.h"
#include "stockroutes.h"
#include "watchdog.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(adminLog, "carillon.admin", QtInfoMsg)

constexpr int readerCount = 3;
constexpr Duration longestStop = 8s;
/// While another admin waits to take over, an executor that is slow to answer must not hold up all fires.
constexpr Duration longestHandOver = 300ms;

QString nameOfAdminAt(const ListenAddress &address)
{
    const bool namesNoMachine = address.host.isEqual(QHostAddress::LocalHost)
        || address.host.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress);
    return (namesNoMachine ? QSysInfo::machineHostName() : address.host.toString()) + u':'
        + QString::number(address.port);
}

QString linkAddressOfAdminAt(const ListenAddress &address)
{
    const bool isEverywhere = address.host.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress);
    return isEverywhere ? nameOfAdminAt(address) : QUrl(address.url()).authority();
}

} // namespace

Admin::Admin(const AdminSettings &settings, DataFolder folder, const Clock &clock)
    : m_settings(settings)
    , m_folder(std::move(folder))
    , m_clock(clock)
    , m_leadership(settings.databaseAddress(), m_identity.publicKey(), clock)
    , m_scheduler(settings.databaseAddress(), clock, m_leadership.term())
    , m_readers(settings.databaseAddress(), readerCount)
    , m_services{clock,           m_scheduler,          m_readers,   m_callbackParser,
                 m_hessianParser, m_gatekeeper,         m_passwords, m_changeStreams,
                 m_leadership,    m_settings.tls.trust, m_keys,      !m_settings.tls.certificateFile.isEmpty()}
    , m_dispatcher(settings.tls.trust, m_leadership.term(), clock)
    , m_relay(settings.databaseAddress(), m_identity, m_leadership, clock,
              std::bind_front(&RouteTable::serve, &m_routes))
    , m_routes(m_gatekeeper, m_switchboard, settings.proxy)
    , m_server([this](const HttpRequest &head) { return m_routes.admit(head); })
{
    addAllRoutes(m_routes, m_services);
    addStockRoutes(m_routes, m_services);
    addAlarmRoutes(m_routes, m_services, m_messenger);
    m_monitor.addRoutes(m_routes, settings.metricsToken);
    connectParts();
}

Result<> Admin::start()
{
    // All that can fail comes before the first fire, which stores runs that then have to be sent.
    Result<> step = m_settings.tls.secure(m_server);
    if (step)
        step = assignFrom(prepareDatabase(m_settings, m_folder, m_clock.now()), m_keys);
    if (step)
        step = m_scheduler.open(m_keys);
    if (!step)
        return step;
    const Result<ListenAddress> address = m_server.listen(m_settings.listen);
    if (!address)
        return address.error().within("--listen");
    if (const Result<> joined = m_leadership.join(nameOfAdminAt(*address), m_keys); !joined)
        return joined;

    m_relay.start();
    m_scheduler.startFiring();
    m_courier.start(m_settings.linkAddress.isEmpty() ? linkAddressOfAdminAt(*address) : m_settings.linkAddress);
    m_retention.start();
    warnIfInTheClear(*address);
    qCInfo(adminLog).noquote() << "listening on" << address->url() << "with the database"
                               << m_settings.databaseAddress().displayName();
    return {};
}

void Admin::connectParts()
{
    Dispatcher *dispatcher = &m_dispatcher;
    connect(&m_leadership, &Leadership::termBegan, &m_scheduler, &SchedulerThread::wakeUp);
    connect(&m_leadership, &Leadership::termEnded, dispatcher, &Dispatcher::withholdOrders);
    connect(&m_scheduler, &SchedulerThread::stepped, &m_leadership, &Leadership::noteStep);
    connect(&m_scheduler, &SchedulerThread::stepped, this, &Admin::progressed);
    connect(&m_scheduler, &SchedulerThread::accessChanged, &m_gatekeeper, &Gatekeeper::setTable);
    connect(&m_gatekeeper, &Gatekeeper::tokenUsed, this, [this](TokenId token) {
        m_scheduler.report([token](SchedulerState &state) { noteTokenUse(state, token); });
    });
    connect(&m_scheduler, &SchedulerThread::changed, &m_changeStreams, &ChangeStreams::publish);
    connect(&m_scheduler, &SchedulerThread::ordered, dispatcher,
            [dispatcher](const std::shared_ptr<Outbox> &outbox) { dispatcher->dispatch(*outbox); });

    connect(dispatcher, &Dispatcher::delivered, this, [this](const std::vector<DeliveryReport> &reports) {
        m_scheduler.report([reports](SchedulerState &state) {
            for (const DeliveryReport &report : reports)
                noteDelivery(state, report);
        });
    });
    connect(dispatcher, &Dispatcher::checked, this, [this](const CheckReport &report) {
        m_scheduler.report([report](SchedulerState &state) { noteCheck(state, report); });
    });
    connect(dispatcher, &Dispatcher::dialectFound, this, [this](const Endpoint &executor, Dialect dialect) {
        m_scheduler.report([executor, dialect](SchedulerState &state) { noteDialect(state, executor, dialect); });
    });
    connect(dispatcher, &Dispatcher::probed, this, [this](const ProbeReport &report) {
        m_scheduler.report([report](SchedulerState &state) { noteProbe(state, report); });
    });
}

void Admin::stop()
{
    qCInfo(adminLog) << "stopping";
    m_routes.refuseChanges();
    m_relay.stopCollecting();
    m_leadership.stopCampaigning();
    m_courier.stop();
    QTimer::singleShot(longestStop, this, &Admin::stopped);
    m_scheduler.stopFiring(this, [this] {
        QTimer::singleShot(m_leadership.hasCompany() ? longestHandOver : longestStop - 1s, this, &Admin::handOver);
        connect(&m_dispatcher, &Dispatcher::becameIdle, this, &Admin::handOverIfIdle, Qt::QueuedConnection);
        connect(&m_courier, &Courier::tried, this, &Admin::handOverIfIdle);
        handOverIfIdle();
    });
}

void Admin::handOverIfIdle()
{
    if (m_dispatcher.isIdle() && m_courier.isIdle())
        handOver();
}

void Admin::handOver()
{
    if (std::exchange(m_isHandingOver, true))
        return;
    m_dispatcher.withholdOrders();
    m_scheduler.catchUp(
        this, [this](const Result<> &) { m_relay.flush([this] { m_leadership.leave([this] { emit stopped(); }); }); });
}

} // namespace carillon
