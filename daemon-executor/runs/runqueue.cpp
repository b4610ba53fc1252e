#include "runqueue.h"

#include "groupsecrets.h"

#include <ranges>

namespace carillon {

namespace {

/// The line in which a run waits: its job's, or one of its own.
JobId lineOf(const Trigger &trigger)
{
    return trigger.extras && trigger.extras->isApart ? JobId{-trigger.key.id.value} : trigger.job;
}

} // namespace

RunQueue::RunQueue(Journal &journal, LogStore &logs, RunnerFor runnerFor, const Limits &limits, const Clock &clock)
    : m_journal(journal)
    , m_logs(logs)
    , m_runnerFor(std::move(runnerFor))
    , m_limits(limits)
    , m_clock(clock)
{}

void RunQueue::submit(std::vector<Trigger> triggers, const std::function<void(std::vector<Receipt>)> &done)
{
    std::vector<std::optional<Receipt>> answers;
    for (const Trigger &trigger : triggers) {
        answers.push_back(answerAtOnce(trigger));
        if (!answers.back())
            m_journal.accept(trigger.key);
    }

    ++m_submissionsUnderWay;
    m_journal.sync([this, triggers = std::move(triggers), answers, done,
                    since = m_clock.steady()](const Result<> &stored) mutable {
        emit journalSynced(m_clock.steady() - since);
        std::vector<Receipt> receipts;
        for (size_t index = 0; index < triggers.size(); ++index) {
            if (answers[index]) {
                receipts.push_back(*answers[index]);
            } else if (stored) {
                receipts.push_back(enqueue(std::move(triggers[index])));
            } else {
                m_journal.withdraw(triggers[index].key);
                receipts.push_back(
                    {false, Reason::Refused, "the executor cannot write its journal: " + stored.error().detail});
            }
        }
        --m_submissionsUnderWay;
        done(std::move(receipts));
        if (isEmpty())
            emit becameEmpty();
    });
}

std::optional<Receipt> RunQueue::answerAtOnce(const Trigger &trigger) const
{
    const Journal::Standing standing = m_journal.standingOf(trigger.key);
    if (standing == Journal::Standing::TooOld)
        return Receipt{false, Reason::Refused, "the trigger is too old for the executor to tell whether it has run"};
    if (standing != Journal::Standing::New)
        return Receipt{true,
                       statusOf(trigger.key).phase == RunPhase::Queued ? std::optional(Reason::Queued) : std::nullopt};
    if (m_isClosed)
        return Receipt{false, Reason::ExecutorStopped, "the executor is stopping"};
    if (const Result<> possible = m_runnerFor(trigger).check(trigger); !possible)
        return Receipt{false, Reason::Refused, possible.error().text()};
    return std::nullopt;
}

Receipt RunQueue::enqueue(Trigger trigger)
{
    const RunKey key = trigger.key;
    const JobId job = lineOf(trigger);
    if (m_journal.standingOf(key) != Journal::Standing::Open)
        return {}; // It was killed while the journal was being written.
    if (isBusy(job) && trigger.overlap == Overlap::Skip)
        return refuse(key, RunState::Skipped, Reason::Overlap, {});
    if (trigger.overlap == Overlap::Replace)
        killJob(job, Reason::Replaced);
    if (isBusy(job) && std::ssize(m_jobs[job]) > m_limits.queuedPerJob)
        return refuse(key, RunState::Failed, Reason::ExecutorFull,
                      u"%1 runs of the job are queued"_s.arg(m_limits.queuedPerJob));

    ActiveRun &run = m_runs[key] = {std::move(trigger), m_logs.open(key)};
    std::vector<RunKey> &line = m_jobs[job];
    line.push_back(key);
    if (line.size() == 1 && m_running < m_limits.runsAtOnce && m_ready.empty()) {
        start(run);
        return {};
    }
    if (line.size() == 1)
        m_ready.push_back(key);
    return {true, Reason::Queued};
}

/// The journal has the run, so it needs a result too, in case the refusal does not reach the admin.
Receipt RunQueue::refuse(const RunKey &key, RunState state, Reason reason, const QString &message)
{
    m_journal.finish({.key = key, .state = state, .reason = reason, .message = message});
    return {false, reason, message.isEmpty() ? u"the job is busy, and its overlap rule is to skip"_s : message};
}

void RunQueue::startReadyRuns()
{
    for (; !m_ready.empty() && m_running < m_limits.runsAtOnce; m_ready.pop_front()) {
        if (const auto run = m_runs.find(m_ready.front()); run != m_runs.end()) {
            start(run->second);
            announceStatus(run->second);
        }
    }
}

void RunQueue::start(ActiveRun &run)
{
    const RunKey key = run.trigger.key;
    run.startedAt = m_clock.now();
    ++m_running;
    emit runStarted(*run.startedAt - key.sentAt.instant);

    std::vector<std::string> masked;
    std::ranges::transform(textsToMask(run.trigger.extrasOrDefaults().secrets.values()), std::back_inserter(masked),
                           &QString::toStdString);

    const auto progressed = [this, &run](int percent) {
        run.progress = percent;
        announceStatus(run);
    };
    const auto ended = [this, key](const Ending &ending) {
        finish(key, ending);
        startReadyRuns();
    };
    Result<Runner::Stop> started =
        m_runnerFor(run.trigger).start(run.trigger, {run.logPath, m_logs.capPerRun(), masked, ended, progressed});
    if (!started) {
        QMetaObject::invokeMethod(
            this, [ended, error = started.error()] { ended({false, error.text()}); }, Qt::QueuedConnection);
        return;
    }
    run.stop = std::move(*started);

    if (run.trigger.timeout > 0ms && run.trigger.timeout <= longestTimeout) {
        run.timeout = std::make_unique<QTimer>();
        run.timeout->setSingleShot(true);
        run.timeout->setTimerType(Qt::PreciseTimer);
        connect(run.timeout.get(), &QTimer::timeout, this, [this, &run] { stop(run, RunState::TimedOut, {}); });
        run.timeout->start(run.trigger.timeout);
    }
}

void RunQueue::announceStatus(const ActiveRun &run)
{
    // A stock admin has no call for it.
    if (run.trigger.extras)
        emit statusChanged(run.trigger.key);
}

void RunQueue::kill(const RunKey &key, Reason reason)
{
    const Journal::Standing standing = m_journal.standingOf(key);
    if (const auto run = m_runs.find(key); run != m_runs.end()) {
        stop(run->second, RunState::Killed, reason);
        startReadyRuns();
    } else if (standing == Journal::Standing::New || standing == Journal::Standing::Open) {
        m_journal.finish({.key = key, .state = RunState::Killed, .reason = reason});
    }
}

void RunQueue::killJob(JobId job, Reason reason)
{
    const std::vector<RunKey> line = isBusy(job) ? m_jobs[job] : std::vector<RunKey>();
    // From the back, so that none of them moves up and starts.
    for (const RunKey &key : std::views::reverse(line))
        stop(m_runs.at(key), RunState::Killed, reason);
}

void RunQueue::killAll(Reason reason)
{
    const auto busy = std::views::keys(m_jobs);
    for (const JobId job : std::ranges::to<std::vector>(busy))
        killJob(job, reason);
}

void RunQueue::stop(ActiveRun &run, RunState state, std::optional<Reason> reason)
{
    if (run.stoppedAs)
        return;
    run.stoppedAs = state;
    run.stopReason = reason;
    if (!run.startedAt)
        finish(RunKey(run.trigger.key), {});
    else if (run.stop)
        run.stop();
}

void RunQueue::finish(const RunKey &key, const Ending &ending)
{
    const auto entry = m_runs.extract(key);
    const ActiveRun &run = entry.mapped();
    m_running -= run.startedAt ? 1 : 0;
    m_logs.close(key, ending.logSize);

    std::vector<RunKey> &line = m_jobs[lineOf(run.trigger)];
    const bool wasFirst = line.front() == key;
    std::erase(line, key);
    if (line.empty())
        m_jobs.erase(lineOf(run.trigger));
    else if (wasFirst)
        m_ready.push_back(line.front());

    QStringList remarks{ending.message};
    if (run.stoppedAs == RunState::TimedOut)
        remarks.prepend("stopped after " + formatDuration(run.trigger.timeout));
    if (ending.logError != 0)
        remarks.append("the log could not be written: " + qt_error_string(ending.logError));
    remarks.removeAll(QString());
    const QStringList secrets = textsToMask(run.trigger.extrasOrDefaults().secrets.values());
    const bool succeeded = ending.succeeded && ending.logError == 0;
    RunResult result{.key = key,
                     .state = run.stoppedAs.value_or(succeeded ? RunState::Succeeded : RunState::Failed),
                     .reason = run.stopReason,
                     .message = maskSecrets(remarks.join("; "), secrets),
                     .startedAt = run.startedAt,
                     .endedAt = m_clock.now(),
                     .output = maskSecrets(ending.output, secrets)};
    emit runEnded(result);
    m_journal.finish(std::move(result));
    if (isEmpty())
        emit becameEmpty();
}

RunStatus RunQueue::statusOf(const RunKey &key) const
{
    if (const auto run = m_runs.find(key); run != m_runs.end() && run->second.startedAt)
        return {key, RunPhase::Running, EpochTime{*run->second.startedAt}, run->second.progress};
    switch (m_journal.standingOf(key)) {
    case Journal::Standing::Open:
        return {key, RunPhase::Queued};
    case Journal::Standing::Finished:
        return {key, RunPhase::Finished};
    default:
        // An admin that asks about a run whose result was taken has lost that result, and would wait for ever.
        return {key, RunPhase::Unknown};
    }
}

} // namespace carillon
