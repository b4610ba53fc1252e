#include "filesizelimit.h"
#include "manualclock.h"
#include "runqueue.h"
#include "testing.h"

#include <QTemporaryDir>

using namespace carillon;

namespace {

/// Runs that end when the test says so.
class HeldRunner final : public Runner
{
public:
    Result<> check(const Trigger &trigger) const override
    {
        return trigger.handler == "missing" ? Error::invalid("no such handler") : Result<>();
    }

    Result<Stop> start(const Trigger &trigger, RunSetup setup) override
    {
        const qint64 id = trigger.key.id.value;
        events.append(u"start %1"_s.arg(id));
        running[id] = std::move(setup);
        return Stop([this, id] { events.append(u"stop %1"_s.arg(id)); });
    }

    void end(qint64 id, const Ending &ending = {true}) { running.extract(id).mapped().ended(ending); }

    QStringList events;
    std::map<qint64, RunSetup> running;
};

struct Bench
{
    Bench() { must(journal.open()); }

    QTemporaryDir folder;
    ManualClock clock{at("2027-01-04T12:00:00Z")};
    Journal journal{folder.filePath("journal"), clock};
    LogStore logs{folder.filePath("logs"), {1 << 20, 1 << 20, 1h}, clock};
    HeldRunner runner;
    RunQueue queue{journal, logs, [this](const Trigger &) -> Runner & { return runner; }, {2, 2}, clock};
};

} // namespace

class RunQueueTest : public QObject
{
    Q_OBJECT

    QString submit(qint64 run, qint64 job, Overlap overlap = Overlap::Queue, Trigger trigger = {})
    {
        trigger.key = {{run}};
        trigger.job = {job};
        trigger.overlap = overlap;
        const Receipt receipt = must(outcomeOf<std::vector<Receipt>>([&](auto, auto done) {
                                    m_bench->queue.submit({trigger}, done);
                                })).front();
        return (receipt.accepted ? u"accepted"_s : u"refused"_s)
            + (receipt.reason ? u'/' + nameOf(*receipt.reason) : QString());
    }

    QString events() const { return m_bench->runner.events.join(", "); }

    QString results() const
    {
        std::vector<Run> runs;
        for (const auto &[key, result] : m_bench->journal.unreported())
            runs.push_back({.id = key.id, .state = result.state, .reason = result.reason});
        return statesOf(runs);
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init();
    void runsAJobsRunsInTurnWithinTheQueuesBound();
    void boundsTheRunsAtOnceAndStartsTheRestInOrder();
    void startsARunOnceHoweverOftenItIsSent();
    void startsAReplacementOnlyOnceTheOldRunIsGone();
    void obeysAKillThatOvertakesItsTrigger();
    void countsATimeoutFromTheStartAndWaitsForTheEnd();
    void refusesWhatItCannotRunOrRecord();
    void failsARunWhoseLogCouldNotBeWritten();
};

void RunQueueTest::init()
{
    m_bench = std::make_unique<Bench>();
}

void RunQueueTest::runsAJobsRunsInTurnWithinTheQueuesBound()
{
    QCOMPARE(submit(1, 1), "accepted");
    QCOMPARE(submit(2, 1), "accepted/queued");
    QCOMPARE(submit(3, 1), "accepted/queued");
    QCOMPARE(submit(4, 1), "refused/executor-full");
    QCOMPARE(submit(5, 1, Overlap::Skip), "refused/overlap");
    m_bench->runner.end(1);
    QCOMPARE(events(), "start 1, start 2");
}

void RunQueueTest::boundsTheRunsAtOnceAndStartsTheRestInOrder()
{
    for (const int id : {1, 2, 3, 4})
        submit(id, id);
    QCOMPARE(m_bench->queue.queuedCount(), 2);
    m_bench->runner.end(2);
    QCOMPARE(events(), "start 1, start 2, start 3");
}

void RunQueueTest::startsARunOnceHoweverOftenItIsSent()
{
    submit(1, 1);
    QCOMPARE(submit(1, 1, Overlap::Replace), "accepted");
    m_bench->runner.end(1);
    submit(1, 1);
    m_bench->journal.markReported({{{1}}});
    submit(1, 1);
    QCOMPARE(events(), "start 1");
}

void RunQueueTest::startsAReplacementOnlyOnceTheOldRunIsGone()
{
    submit(1, 1);
    submit(2, 1);
    submit(3, 1, Overlap::Replace);
    QCOMPARE(events(), "start 1, stop 1");
    m_bench->runner.end(1, {});
    QCOMPARE(events(), "start 1, stop 1, start 3");
    QCOMPARE(results(), "killed/replaced killed/replaced");
}

void RunQueueTest::obeysAKillThatOvertakesItsTrigger()
{
    m_bench->queue.kill({{1}}, Reason::Operator);
    submit(1, 1);
    QCOMPARE(events(), "");
    QCOMPARE(results(), "killed/operator");
}

void RunQueueTest::countsATimeoutFromTheStartAndWaitsForTheEnd()
{
    submit(1, 1);
    submit(2, 1, Overlap::Queue, {.timeout = 20ms});
    QTest::qWait(60);
    m_bench->runner.end(1);
    QCOMPARE(events(), "start 1, start 2");
    QTRY_COMPARE(events(), "start 1, start 2, stop 2");
    QCOMPARE(results(), "succeeded");
    m_bench->runner.end(2);
    QCOMPARE(results(), "succeeded timed-out");
}

void RunQueueTest::refusesWhatItCannotRunOrRecord()
{
    QCOMPARE(submit(1, 1, Overlap::Queue, {.handler = "missing"}), "refused/refused");
    {
        const FileSizeLimit limit(0);
        QCOMPARE(submit(2, 1), "refused/refused");
    }
    m_bench->queue.close();
    QCOMPARE(submit(3, 1), "refused/executor-stopped");
    QCOMPARE(events(), "");
}

void RunQueueTest::failsARunWhoseLogCouldNotBeWritten()
{
    submit(1, 1);
    m_bench->runner.end(1, {.succeeded = true, .logError = ENOSPC});
    QCOMPARE(results(), "failed");
    QCOMPARE(m_bench->journal.unreported().begin()->second.message,
             "the log could not be written: No space left on device");
}

QTEST_GUILESS_MAIN(RunQueueTest)
#include "tst_runqueue.moc"
