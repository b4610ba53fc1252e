#include "handlerrunner.h"

#include "logwriter.h"

#include <condition_variable>
#include <mutex>

namespace carillon {

namespace {

RunInfo infoOf(const Trigger &trigger)
{
    const TriggerExtras extras = trigger.extrasOrDefaults();
    return {trigger.job.value,
            trigger.key.id.value,
            extras.jobName.toStdString(),
            trigger.param.toStdString(),
            extras.attempt,
            trigger.shard,
            trigger.shards,
            extras.due.instant};
}

class HandlerRun final : public RunContext
{
public:
    HandlerRun(const Trigger &trigger, RunSetup setup, QObject &owner)
        : m_info(infoOf(trigger))
        , m_setup(std::move(setup))
        , m_owner(owner)
        , m_log(m_setup.logPath.toStdString(), m_setup.logCap, m_setup.textsToMask)
    {}

    void perform(const Handler &handler)
    {
        bool succeeded = false;
        try {
            handler(*this);
            succeeded = true;
        } catch (const std::exception &exception) {
            setMessage(exception.what());
        } catch (...) {
            setMessage("the handler threw something that is no std::exception");
        }
        m_log.finish();
        const Ending ending{succeeded, m_message, m_log.size(), m_log.error()};
        QMetaObject::invokeMethod(&m_owner, [ended = m_setup.ended, ending] { ended(ending); }, Qt::QueuedConnection);
    }

    void cancel() { m_stop.request_stop(); }

    const RunInfo &info() const override { return m_info; }
    std::stop_token stopToken() const override { return m_stop.get_token(); }

    void write(std::string_view bytes) override
    {
        const std::scoped_lock lock(m_mutex);
        m_log.write(bytes);
    }

    void setProgress(int percent) override
    {
        percent = std::clamp(percent, 0, 100);
        if (m_progress.exchange(percent) != percent)
            QMetaObject::invokeMethod(
                &m_owner, [report = m_setup.progressed, percent] { report(percent); }, Qt::QueuedConnection);
    }

    void setMessage(std::string_view message) override
    {
        const std::scoped_lock lock(m_mutex);
        m_message = QString::fromUtf8(message.data(), qsizetype(message.size()));
    }

    bool sleepFor(std::chrono::milliseconds duration) override
    {
        std::mutex unshared;
        std::unique_lock lock(unshared);
        std::condition_variable_any().wait_for(lock, stopToken(), duration, [] { return false; });
        return !isCancelled();
    }

private:
    RunInfo m_info;
    RunSetup m_setup;
    QObject &m_owner;
    std::stop_source m_stop;
    std::atomic<int> m_progress = -1;
    std::mutex m_mutex;
    LogWriter m_log;
    QString m_message;
};

} // namespace

HandlerRunner::HandlerRunner(Handlers handlers, int mostRuns) : m_handlers(std::move(handlers))
{
    m_threads.setMaxThreadCount(mostRuns);
}

QStringList HandlerRunner::names() const
{
    QStringList names;
    for (const auto &[name, handler] : m_handlers)
        names.append(name);
    return names;
}

Result<> HandlerRunner::check(const Trigger &trigger) const
{
    if (!m_handlers.contains(trigger.handler))
        return Error::invalid(unknownChoice("handler", trigger.handler, names()));
    return {};
}

Result<Runner::Stop> HandlerRunner::start(const Trigger &trigger, RunSetup setup)
{
    const auto run = std::make_shared<HandlerRun>(trigger, std::move(setup), *this);
    m_threads.start([run, &handler = m_handlers.at(trigger.handler)] { run->perform(handler); });
    return Stop([run] { run->cancel(); });
}

} // namespace carillon
