#include "schedulerthread.h"

#include "migrations.h"

#include <QLoggingCategory>
#include <QRandomGenerator>

#include <future>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(schedulerLog, "carillon.scheduler", QtInfoMsg)

constexpr Duration pauseAfterFailure = 250ms;

} // namespace

SchedulerThread::SchedulerThread(const DatabaseAddress &address, const Clock &clock)
    : m_address(address)
    , m_clock(clock)
{}

SchedulerThread::~SchedulerThread()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isFiring = false;
        m_isEnding = true;
    }
    m_wakeUp.notify_one();
    if (m_thread)
        m_thread->wait();
}

Result<> SchedulerThread::open(const std::function<Result<AdminKeys>(Database &)> &prepare)
{
    const auto started = std::make_shared<std::promise<Result<Scheduler::Step>>>();
    m_thread.reset(QThread::create([this, started, prepare] {
        Database database(m_address, Database::Role::Scheduler);
        const Result<> migrated = migrate(database);
        const Result<AdminKeys> keys = migrated ? prepare(database) : migrated.error();
        if (!keys) {
            started->set_value(keys.error());
            return;
        }
        Scheduler scheduler(database, *keys, m_clock, QRandomGenerator::system()->generate());
        const Result<Scheduler::Step> loaded = scheduler.load();
        started->set_value(loaded);
        if (loaded)
            work(scheduler);
    }));
    m_thread->setObjectName("scheduler");
    std::future<Result<Scheduler::Step>> outcome = started->get_future();
    m_thread->start();
    Result<Scheduler::Step> first = outcome.get();
    if (!first)
        return first.error();
    publish(std::move(first), {});
    return {};
}

void SchedulerThread::startFiring()
{
    setFiring(true);
    report([](SchedulerState &) {});
}

void SchedulerThread::stopFiring(const QObject *context, const std::function<void()> &done)
{
    setFiring(false);
    submit<void>([](SchedulerState &) { return Result<>(); }, context, [done](const Result<> &) { done(); });
}

void SchedulerThread::setFiring(bool isFiring)
{
    const std::scoped_lock lock(m_mutex);
    m_isFiring = isFiring;
}

void SchedulerThread::report(Scheduler::Command command)
{
    enqueue({std::move(command), {}});
}

void SchedulerThread::enqueue(Request request)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.push_back(std::move(request));
    }
    m_wakeUp.notify_one();
}

void SchedulerThread::work(Scheduler &scheduler)
{
    scheduler.setFiring(false);
    std::vector<Scheduler::Command> commands;
    for (bool isLastStep = false; !isLastStep;) {
        std::unique_lock lock(m_mutex);
        m_wakeUp.wait_for(lock, scheduler.timeToNextStep(), [this] { return !m_requests.empty() || m_isEnding; });
        std::vector<Request> requests = std::exchange(m_requests, {});
        isLastStep = m_isEnding;
        scheduler.setFiring(m_isFiring);
        lock.unlock();

        std::vector<Scheduler::Command> reports = commands;
        for (Request &request : requests) {
            if (!request.finish)
                reports.push_back(request.command);
            commands.push_back(std::move(request.command));
        }
        Result<Scheduler::Step> step = scheduler.step(commands);
        const bool hasFailed = !step;
        commands = hasFailed ? std::move(reports) : std::vector<Scheduler::Command>();

        auto announce = [this, step = std::move(step), requests = std::move(requests)]() mutable {
            publish(std::move(step), requests);
        };
        QMetaObject::invokeMethod(this, std::move(announce), Qt::QueuedConnection);
        if (hasFailed && !isLastStep)
            std::this_thread::sleep_for(pauseAfterFailure);
    }
}

void SchedulerThread::publish(Result<Scheduler::Step> step, const std::vector<Request> &requests)
{
    if (std::exchange(m_isHealthy, bool(step)) != bool(step)) {
        if (step)
            qCInfo(schedulerLog) << "the database is back";
        else
            qCWarning(schedulerLog).noquote() << "scheduling waits for the database:" << step.error().detail;
    }
    if (step && step->access)
        emit accessChanged(step->access);
    if (step && !step->outbox.isEmpty())
        emit ordered(std::make_shared<Outbox>(std::move(step->outbox)));
    for (const Request &request : requests) {
        if (request.finish)
            request.finish(step ? Result<>() : step.error());
    }
    if (step && step->change)
        emit changed(*step->change);
}

} // namespace carillon
