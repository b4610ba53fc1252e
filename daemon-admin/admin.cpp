#include "admin.h"

#include "accounting.h"
#include "credentials.h"
#include "deliveries.h"
#include "watchdog.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(adminLog, "carillon.admin", QtInfoMsg)

constexpr int readerCount = 3;
constexpr Duration longestStop = 8s;

} // namespace

Admin::Admin(const AdminSettings &settings, DataFolder folder, const Clock &clock)
    : m_settings(settings)
    , m_folder(std::move(folder))
    , m_clock(clock)
    , m_scheduler(settings.databaseAddress(), clock)
    , m_readers(settings.databaseAddress(), readerCount)
    , m_services{clock,        m_scheduler, m_readers,       m_callbackParser,
                 m_gatekeeper, m_passwords, m_changeStreams, m_settings.tls.trust}
    , m_dispatcher(settings.tls.trust)
    , m_routes(m_gatekeeper, settings.proxy)
    , m_server([this](const HttpRequest &head) { return m_routes.admit(head); })
{
    addAllRoutes(m_routes, m_services);
    connectParts();
}

Result<> Admin::start()
{
    // All that can fail comes before the first fire, which stores runs that then have to be sent.
    Result<> step = m_settings.tls.secure(m_server);
    if (step)
        step = m_scheduler.open(
            [this](Database &database) { return establishCredentials(m_settings, m_folder, database, m_clock.now()); });
    if (!step)
        return step;
    const Result<ListenAddress> address = m_server.listen(m_settings.listen);
    if (!address)
        return address.error().within("--listen");

    m_scheduler.startFiring();
    warnIfInTheClear(*address);
    qCInfo(adminLog).noquote() << "listening on" << address->url() << "with the database"
                               << m_settings.databaseAddress().displayName();
    return {};
}

void Admin::connectParts()
{
    Dispatcher *dispatcher = &m_dispatcher;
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
    connect(dispatcher, &Dispatcher::probed, this, [this](const ProbeReport &report) {
        m_scheduler.report([report](SchedulerState &state) { noteProbe(state, report); });
    });
}

void Admin::stop()
{
    qCInfo(adminLog) << "stopping";
    m_routes.refuseChanges();
    QTimer::singleShot(longestStop, this, &Admin::stopped);
    m_scheduler.stopFiring(this, [this] {
        connect(&m_dispatcher, &Dispatcher::becameIdle, this, &Admin::stopped);
        if (m_dispatcher.isIdle())
            emit stopped();
    });
}

} // namespace carillon
