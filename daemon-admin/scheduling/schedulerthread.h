#pragma once

#include "scheduler.h"

#include <QPointer>
#include <QThread>

#include <condition_variable>
#include <mutex>

namespace carillon {

/// Runs the Scheduler on a thread of its own, with its own connection. Commands that arrive during one step share
/// the next, and its commit. Used, and emits its signals, on the thread that owns it.
class SchedulerThread : public QObject
{
    Q_OBJECT

public:
    SchedulerThread(const DatabaseAddress &address, const Clock &clock);
    /// Commits the commands that are left, and ends the thread.
    ~SchedulerThread() override;

    /// Migrates the database, calls `prepare` and loads the state, all of which it waits for. Emits the first signals.
    Result<> open(const std::function<Result<AdminKeys>(Database &)> &prepare);
    void startFiring();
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

    /// False while the database is away.
    bool isHealthy() const { return m_isHealthy; }

signals:
    void ordered(const std::shared_ptr<carillon::Outbox> &outbox);
    void changed(const carillon::FeedEntry &entry);
    /// Before the callers whose commands changed it are answered.
    void accessChanged(const std::shared_ptr<const carillon::AccessTable> &table);

private:
    struct Request
    {
        Scheduler::Command command;
        std::function<void(const Result<> &)> finish;
    };

    void setFiring(bool isFiring);
    void enqueue(Request request);
    void work(Scheduler &scheduler);
    void publish(Result<Scheduler::Step> step, const std::vector<Request> &requests);

    DatabaseAddress m_address;
    const Clock &m_clock;
    bool m_isHealthy = true;

    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::vector<Request> m_requests;
    bool m_isFiring = false;
    bool m_isEnding = false;

    std::unique_ptr<QThread> m_thread;
};

} // namespace carillon
