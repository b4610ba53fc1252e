#pragma once

#include "scheduler.h"

#include <QPointer>
#include <QThread>

#include <condition_variable>
#include <mutex>

namespace carillon {

/// Runs the Scheduler on a thread of its own, with its own connection. Commands that arrive during one step share
/// the next, and its commit. Outside the term it stands by, and refuses them.
/// Used, and emits its signals, on the thread that owns it.
class SchedulerThread : public QObject
{
    Q_OBJECT

public:
    SchedulerThread(const DatabaseAddress &address, const Clock &clock, const Term &term);
    /// Commits the commands that are left, and ends the thread.
    ~SchedulerThread() override;

    /// Waits until the state is loaded or, outside the term, the jobs are. Emits the first signals.
    Result<> open(const AdminKeys &keys);
    void startFiring();
    void wakeUp() { enqueue({}); }
    /// From now on no run is started. `done` is called when the last orders have been emitted.
    void stopFiring(const QObject *context, const std::function<void()> &done);

    /// Calls `done` once what `command` did is committed, or with the reason why it is not.
    template<class T>
    void submit(std::function<Result<T>(SchedulerState &)> command, const QObject *context, Callback<T> done)
    {
        const auto outcome = std::make_shared<std::optional<Result<T>>>();
        enqueue({[outcome, command = std::move(command)](SchedulerState &state) { outcome->emplace(command(state)); },
                 [outcome, guard = QPointer(context), done = std::move(done)](const Result<> &committed) {
                     if (guard)
                         done(committed ? std::move(**outcome) : Result<T>(committed.error()));
                 }});
    }

    /// For news that nobody waits on. It is kept until a step can be committed.
    void report(Scheduler::Command command);

    /// Calls `done` once the signals have told of all that any admin had committed before this call.
    void catchUp(const QObject *context, Callback<> done);

    /// Whether this admin's memory is the truth: the term runs, and the state has been loaded in it.
    bool isLeading() const { return m_hasLed && m_term.isRunning(); }

signals:
    void ordered(const std::shared_ptr<carillon::Outbox> &outbox);
    void changed(const carillon::FeedEntry &entry);
    void measured(const carillon::StepFigures &figures);
    /// Before the callers whose commands changed it are answered.
    void accessChanged(const std::shared_ptr<const carillon::AccessTable> &table);

    /// After each step, also one of standing by.
    void stepped(const carillon::Result<> &health);

private:
    struct Request
    {
        Scheduler::Command command; ///< None for one that only waits for a step.
        std::function<void(const Result<> &)> finish;
    };

    void setFiring(bool isFiring);
    void enqueue(Request request);
    void work(Scheduler &scheduler);
    Result<Scheduler::Step> lead(Scheduler &scheduler, std::vector<Request> &requests);
    std::vector<Request> takeWaitingCallers();
    void announce(Result<Scheduler::Step> step, std::vector<Request> requests, bool hasLed);
    void publish(Result<Scheduler::Step> step, const std::vector<Request> &requests, bool hasLed);

    DatabaseAddress m_address;
    const Clock &m_clock;
    const Term &m_term;
    bool m_isHealthy = true;
    bool m_hasLed = false;

    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::vector<Request> m_requests;
    bool m_isFiring = false;
    std::atomic<bool> m_isEnding = false;

    std::unique_ptr<QThread> m_thread;
};

} // namespace carillon
