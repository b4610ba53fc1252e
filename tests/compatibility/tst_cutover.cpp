#include "modelpeer.h"
#include "stockdatabase.h"

using namespace carillon;

class CutOverTest : public QObject
{
    Q_OBJECT

    /// The due times that the job's runs have seen, in seconds after `origin`.
    QList<qint64> ranAt(const QString &job, Instant origin) const
    {
        QList<qint64> seconds;
        for (const Run &run : m_site->runsOf(job)) {
            if (run.state == RunState::Succeeded)
                seconds.append((run.due - origin) / 1s);
        }
        std::ranges::sort(seconds);
        return seconds;
    }

    void import() const
    {
        const Finished command = m_source->importInto({"--data", m_site->path("admin")});
        QVERIFY2(command.exitCode == 0, qPrintable(command.errors));
    }

    MariaDb m_server;
    std::optional<StockDatabase> m_source;
    std::optional<Deployment> m_site;
    Instant m_origin;

private slots:
    void init();
    void goesOnWhereXxlJobStopped();
    void startsAtAComingInstant();
    void waitsForExecutorsAndRefusesAFarPast();
    void handsJobsBack();
    void refusesWhileXxlJobMayBeFiring();
    void skipsNoLiveFireForOneThatIsMadeUp();
    void firesTheChildrenOfARunThatSpansIt();
};

/// The jobs 1 and 2 are on in the group "a", 3 is off there, and 4 is on in the group "b".
void CutOverTest::init()
{
    constexpr auto text = StockDatabase::text;
    m_origin = std::chrono::floor<std::chrono::seconds>(SystemClock().now()) - 20s;
    m_source.emplace(m_server, StockDatabase::Version::V34);
    m_source->run("INSERT INTO xxl_job_group (app_name) VALUES ('a'), ('b')");
    StockDatabase::Row job{
        {"glue_type", text("GLUE_SHELL")}, {"glue_source", text("true")}, {"schedule_conf", text("* * * * * ?")}};
    m_source->addJob(3, job);
    job["trigger_status"] = "1";
    m_source->addJob(1, job);
    job.insert({{"schedule_type", text("FIX_RATE")},
                {"schedule_conf", text("7")},
                {"trigger_next_time", QString::number(toEpochMs(m_origin) + 700)}});
    m_source->addJob(2, job);
    job["job_group"] = "2";
    m_source->addJob(4, job);
    m_site.emplace();
    import();
}

void CutOverTest::goesOnWhereXxlJobStopped()
{
    m_source->addRun(1, m_origin + 3s);
    m_source->addRun(1, m_origin + 9s, {{"trigger_msg", StockDatabase::text(u"任务触发类型：手动触发"_s)}});
    m_source->addRun(2, m_origin);
    m_source->run("UPDATE xxl_job_info SET trigger_status = 0, trigger_next_time = 0 WHERE job_group = 1");
    import();
    m_site->addExecutor("a");

    const QStringList command{"cutover", "a", "--from", formatInstant(m_origin - 1min)};
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok(command + QStringList{"--dry-run"})), "Would start 2 jobs");
    QCOMPARE(m_site->ok({"jobs"}).count("awaits cut-over"), 3);
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok(command)), "Started 2 jobs");
    QCOMPARE(m_site->ok(command), "No job awaits a cut-over.\n");

    // Up to some live fires, past a grace of 5 s, and through a restart.
    const qint64 until = (SystemClock().now() - m_origin) / 1s + 2;
    QTRY_VERIFY_WITH_TIMEOUT(ranAt("1", m_origin).size() > until - 4, 30'000);
    m_site->admin().stop();
    m_site->startAdmin();
    QList<qint64> everySecond(until - 3);
    std::ranges::iota(everySecond, 4);
    QTRY_COMPARE_WITH_TIMEOUT(ranAt("1", m_origin).mid(0, everySecond.size()), everySecond, 30'000);
    QTRY_COMPARE(ranAt("2", m_origin).mid(0, 3), (QList<qint64>{7, 14, 21}));
    QCOMPARE(m_site->runsOf("3").size() + m_site->runsOf("4").size(), 0U);
}

void CutOverTest::startsAtAComingInstant()
{
    m_site->addExecutor("a");
    const Instant from = std::chrono::ceil<std::chrono::seconds>(SystemClock().now()) + 4s;
    m_site->ok({"cutover", "--all", "--from", formatInstant(from)});
    m_site->admin().stop();
    m_site->startAdmin();
    QTRY_COMPARE_WITH_TIMEOUT(ranAt("1", from).mid(0, 2), (QList<qint64>{0, 1}), 30'000);
}

void CutOverTest::waitsForExecutorsAndRefusesAFarPast()
{
    m_site->addExecutor("a");
    VERIFY_CONTAINS(m_site->cli({"cutover"}).errors, "give either a GROUP or --all");
    VERIFY_CONTAINS(m_site->cli({"cutover", "--all"}).errors, "no executor takes the runs of b");
    VERIFY_CONTAINS(m_site->cli({"cutover", "a", "--from", "2d"}).errors, "from: is more than 1d ago");
    QCOMPARE(m_site->ok({"jobs"}).count("awaits cut-over"), 3);
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"cutover", "--all", "--force"})), "Started 3 jobs");
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"audit"})), "cut-over");
}

void CutOverTest::handsJobsBack()
{
    m_site->addExecutor("a");
    m_site->ok({"cutover", "a", "--from", formatInstant(SystemClock().now() + 1h)});
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"cutover", "a", "--undo"})), "Stopped 2 jobs");
    QCOMPARE(m_site->ok({"jobs"}).count("awaits cut-over"), 3);

    m_site->ok({"cutover", "a"});
    QTRY_VERIFY_WITH_TIMEOUT(ranAt("1", m_origin).size() >= 2, 30'000);
    m_site->ok({"cutover", "a", "--undo"});
    m_site->ok({"cutover", "a", "--from", "1m"});
    const qsizetype before = ranAt("1", m_origin).size();
    QTRY_VERIFY_WITH_TIMEOUT(ranAt("1", m_origin).size() >= before + 2, 30'000);
    const QList<qint64> seconds = ranAt("1", m_origin);
    QCOMPARE(seconds.last() - seconds.first() + 1, seconds.size());
    QCOMPARE(QSet(seconds.begin(), seconds.end()).size(), seconds.size());
}

void CutOverTest::refusesWhileXxlJobMayBeFiring()
{
    m_site->addExecutor("a");
    m_source->run(u"UPDATE xxl_job_info SET trigger_next_time = %1"_s.arg(toEpochMs(m_origin + 1h)));
    import();
    VERIFY_CONTAINS(m_site->cli({"cutover", "a"}).errors, "jobs of a were still on in XXL-JOB");
    m_source->run("UPDATE xxl_job_info SET trigger_status = 0 WHERE job_group = 1");
    import();
    VERIFY_CONTAINS(QString::fromUtf8(m_site->ok({"cutover", "a"})), "Started 2 jobs");
}

void CutOverTest::skipsNoLiveFireForOneThatIsMadeUp()
{
    m_source->run("UPDATE xxl_job_info SET glue_source = 'sleep 0.5', executor_block_strategy = 'DISCARD_LATER'");
    import();
    m_site->addExecutor("a");
    const Instant now = std::chrono::floor<std::chrono::seconds>(SystemClock().now());
    m_site->ok({"cutover", "a", "--from", formatInstant(now - 10s)});
    QTRY_COMPARE_WITH_TIMEOUT(ranAt("1", now).mid(9, 6), (QList<qint64>{-1, 0, 1, 2, 3, 4}), 30'000);
}

void CutOverTest::firesTheChildrenOfARunThatSpansIt()
{
    m_source->run("UPDATE xxl_job_info SET child_jobid = '3' WHERE id = 1");
    m_source->addRun(1, m_origin, {{"id", "77"}, {"handle_code", "0"}});
    QCOMPARE(m_source->importInto({"--data", m_site->path("admin"), "--history"}).exitCode, 0);
    for (int attempt = 0; attempt < 2; ++attempt)
        postJson(m_site->url(), "api/callback", {{"XXL-JOB-ACCESS-TOKEN", testExecutorToken.toLatin1()}},
                 jsonOf(R"([{"logId": 77, "handleCode": 200}])"));
    QCOMPARE(m_site->run({77}).outcome, RunState::Succeeded);
    QCOMPARE(m_site->runsOf("3").size(), 1U);
}

QTEST_GUILESS_MAIN(CutOverTest)
#include "tst_cutover.moc"
