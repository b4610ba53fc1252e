#include "schedulerthread.h"

#include <QLoggingCategory>
#include <QRandomGenerator>

#include <future>
#include <ranges>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(schedulerLog, "carillon.scheduler", QtInfoMsg)

constexpr Duration pauseAfterFailure = 250ms;
constexpr Duration standByInterval = 50ms;
/// After this, callers hear that the outcome of their commit is not known.
constexpr Duration longestDoubt = 5s;

} // namespace

SchedulerThread::SchedulerThread(const DatabaseAddress &address, const Clock &clock, const Term &term)
    : m_address(address)
    , m_clock(clock)
    , m_term(term)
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

Result<> SchedulerThread::open(const AdminKeys &keys)
{
    const bool leads = m_term.isRunning();
    const auto started = std::make_shared<std::promise<Result<Scheduler::Step>>>();
    m_thread.reset(QThread::create([this, started, keys, leads] {
        Database database(m_address, Database::Role::Writer);
        Scheduler scheduler(database, keys, m_clock, m_term, QRandomGenerator::system()->generate());
        scheduler.setFiring(false);
        const Result<Scheduler::Step> loaded = leads ? scheduler.step() : scheduler.standBy();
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
    publish(std::move(first), {}, leads);
    return {};
}

void SchedulerThread::startFiring()
{
    setFiring(true);
    wakeUp();
}

void SchedulerThread::stopFiring(const QObject *context, const std::function<void()> &done)
{
    setFiring(false);
    catchUp(context, [done](const Result<> &) { done(); });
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

void SchedulerThread::catchUp(const QObject *context, Callback<> done)
{
    enqueue({{}, [guard = QPointer(context), done = std::move(done)](const Result<> &outcome) {
                 if (guard)
                     done(outcome);
             }});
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
    std::vector<Request> requests;
    for (bool isLastStep = false; !isLastStep;) {
        const bool mayIdle = m_term.isRunning() && scheduler.isLoaded();
        std::unique_lock lock(m_mutex);
        m_wakeUp.wait_for(lock, mayIdle ? scheduler.timeToNextStep() : standByInterval,
                          [this] { return !m_requests.empty() || m_isEnding; });
        requests.append_range(std::views::as_rvalue(m_requests));
        m_requests.clear();
        isLastStep = m_isEnding;
        scheduler.setFiring(m_isFiring);
        lock.unlock();

        const bool leads = m_term.isRunning();
        Result<Scheduler::Step> step = leads ? lead(scheduler, requests) : scheduler.standBy();
        const bool hasFailed = !step && step.error().code != ErrorCode::Unavailable;

        // Reports wait for a step that is committed, unless another admin has taken over.
        std::vector<Request> reports;
        if (!step || (!leads && scheduler.isLoaded()))
            std::ranges::copy_if(requests, std::back_inserter(reports),
                                 [](const Request &request) { return request.command && !request.finish; });
        announce(std::move(step), std::exchange(requests, std::move(reports)), leads);
        if (hasFailed && !isLastStep)
            std::this_thread::sleep_for(pauseAfterFailure);
        isLastStep |= scheduler.isInDoubt();
    }
}

/// Stays until the outcome of the step is known, or the thread has to end.
Result<Scheduler::Step> SchedulerThread::lead(Scheduler &scheduler, std::vector<Request> &requests)
{
    std::vector<Scheduler::Command> commands;
    for (const Request &request : requests) {
        if (request.command)
            commands.emplace_back(std::cref(request.command));
    }
    Result<Scheduler::Step> step = scheduler.step(commands);

    for (const SteadyTime since = m_clock.steady(); scheduler.isInDoubt() && !m_isEnding;) {
        announce(Error{ErrorCode::Storage, "database", "it has not answered a commit"}, takeWaitingCallers(), false);
        if (m_clock.steady() - since > longestDoubt) {
            announce(step.error(), requests, false);
            std::erase_if(requests, [](const Request &request) { return bool(request.finish); });
        }
        std::this_thread::sleep_for(pauseAfterFailure);
        step = scheduler.lookUpCommit();
    }
    return step;
}

std::vector<SchedulerThread::Request> SchedulerThread::takeWaitingCallers()
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Request> callers;
    for (Request &request : std::exchange(m_requests, {}))
        (request.finish ? callers : m_requests).push_back(std::move(request));
    return callers;
}

void SchedulerThread::announce(Result<Scheduler::Step> step, std::vector<Request> requests, bool hasLed)
{
    auto act = [this, step = std::move(step), requests = std::move(requests), hasLed]() mutable {
        publish(std::move(step), requests, hasLed);
    };
    QMetaObject::invokeMethod(this, std::move(act), Qt::QueuedConnection);
}

void SchedulerThread::publish(Result<Scheduler::Step> step, const std::vector<Request> &requests, bool hasLed)
{
    m_hasLed = step && hasLed;
    const Result<> outcome = step ? Result<>() : step.error();
    const bool isHealthy = step || step.error().code == ErrorCode::Unavailable;
    if (std::exchange(m_isHealthy, isHealthy) != isHealthy) {
        if (isHealthy)
            qCInfo(schedulerLog) << "the database is back";
        else
            qCWarning(schedulerLog).noquote() << "scheduling waits for the database:" << step.error().detail;
    }
    emit stepped(isHealthy ? Result<>() : outcome);

    if (step && step->access)
        emit accessChanged(step->access);
    if (step && !step->outbox.isEmpty())
        emit ordered(std::make_shared<Outbox>(std::move(step->outbox)));
    if (step)
        emit measured(step->figures);
    for (const Request &request : requests) {
        if (request.finish && step && request.command && !hasLed)
            request.finish(Error{ErrorCode::Unavailable, {}, "this admin has just stopped leading"});
        else if (request.finish)
            request.finish(outcome);
    }
    for (const FeedEntry &entry : step ? std::span(step->changes) : std::span<FeedEntry>())
        emit changed(entry);
}

} // namespace carillon
