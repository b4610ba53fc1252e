#include "retention.h"

#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(retentionLog, "carillon.retention", QtInfoMsg)

/// Long enough for the fires that a start or a takeover finds waiting.
constexpr Duration pauseBeforeFirstRound = 5s;
constexpr Duration pauseBetweenRounds = 5min;
constexpr Duration pauseAfterFailure = 30s;

} // namespace

Retention::Retention(const Services &services, const DatabaseAddress &address, std::optional<Duration> retention)
    : m_services(services)
    , m_sweep(retention)
    , m_thread("retention", address, Database::Role::Helper)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Retention::findBatch);
}

void Retention::start()
{
    m_pause.start(pauseBeforeFirstRound);
}

void Retention::findBatch()
{
    if (!m_services.scheduler.isLeading()) {
        start();
        return;
    }
    m_thread.run([this, now = m_services.clock.now()](Database &database) { return m_sweep.nextBatch(database, now); },
                 this,
                 [this](const Result<std::optional<Sweep::Batch>> &batch) {
                     if (!batch)
                         qCWarning(retentionLog).noquote() << "old runs stay for now:" << batch.error().text();
                     if (!batch || !*batch)
                         m_pause.start(batch ? pauseBetweenRounds : pauseAfterFailure);
                     else if ((*batch)->isEmpty())
                         m_pause.start(0ms);
                     else
                         remove(**batch);
                 });
}

void Retention::remove(const Sweep::Batch &batch)
{
    const auto command = [batch](SchedulerState &state) {
        batch.applyTo(state);
        return Result<>();
    };
    m_services.scheduler.submit<void>(
        command, this, [this, since = m_services.clock.steady()](const Result<> &removed) {
            if (!removed)
                m_sweep.startOver();
            // The busier the database, the longer the rest.
            m_pause.start(removed ? (m_services.clock.steady() - since) / 2 : pauseAfterFailure);
        });
}

} // namespace carillon
