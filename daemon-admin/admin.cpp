#include "admin.h"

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
    , m_database(settings.database.value_or(DatabaseAddress{.name = m_folder.filePath("carillon.sqlite")}))
    , m_scheduler(m_database, clock)
    , m_readers(m_database, readerCount)
    , m_accounts(m_database, clock)
    , m_services{clock, m_scheduler, m_readers, m_callbackParser, m_accounts, m_changeStreams, m_executorToken}
    , m_server([this](const HttpRequest &head) { return m_routes->admit(head); })
{}

Result<> Admin::start()
{
    // All that can fail comes before the first step, which may store runs that then have to be sent.
    const Result<qint64> lastChange = m_scheduler.open();
    if (!lastChange)
        return lastChange.error();
    if (const Result<> loaded = loadCredentials(); !loaded)
        return loaded;
    const Result<ListenAddress> address = m_server.listen(m_settings.listen);
    if (!address)
        return address.error().within("--listen");

    m_changeStreams.setLastChange(*lastChange);
    m_dispatcher.emplace(m_executorToken);
    m_routes.emplace(m_accounts, m_executorToken);
    for (const auto add :
         {addExecutorRoutes, addSessionRoutes, addGroupRoutes, addJobRoutes, addRunRoutes, addLogRoutes})
        add(*m_routes, m_services);
    connectSchedulerAndDispatcher();
    m_scheduler.startFiring();
    qCInfo(adminLog).noquote() << "listening on" << address->url() << "with the database" << m_database.displayName();
    return {};
}

Result<> Admin::loadCredentials()
{
    Database database(m_database, Database::Role::Helper);
    const Result<> established =
        assignFrom(establishCredentials(m_settings, m_folder.filePath("credentials.env"), database), m_executorToken);
    return established ? m_accounts.load(database) : established;
}

void Admin::connectSchedulerAndDispatcher()
{
    Dispatcher *dispatcher = &*m_dispatcher;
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
    m_routes->refuseChanges();
    QTimer::singleShot(longestStop, this, &Admin::stopped);
    m_scheduler.stopFiring(this, [this] {
        connect(&*m_dispatcher, &Dispatcher::becameIdle, this, &Admin::stopped);
        if (m_dispatcher->isIdle())
            emit stopped();
    });
}

} // namespace carillon
