#include "deployment.h"
#include "mariadb.h"

#include <QFile>

#include <ranges>

using namespace carillon;

/// Flows, calendars, backfills and freezes, through the command line and with real daemons.
class OrchestrationTest : public QObject
{
    Q_OBJECT

    QString text(const QStringList &command, const QByteArray &input = {}) const
    {
        return QString::fromUtf8(m_site->ok(command, input)).trimmed();
    }

    QStringList linesOf(const QString &file) const
    {
        const QString path = m_site->path(file);
        return QFile::exists(path) ? QString::fromUtf8(readFile(path)).split(u'\n', Qt::SkipEmptyParts) : QStringList();
    }

    void start()
    {
        m_site.emplace();
        m_site->addExecutor("g");
    }

    std::optional<MariaDb> m_database;
    std::optional<Deployment> m_site;

private slots:
    void cleanup();
    void joinsTwoOverlappingDiamondsOnceEachThroughATakeover();
    void backfillsTwoAtATimeWithTheirDueTimes();
    void waitsForAFreezeToBeQuiet();
    void carriesACalendarThroughAnExport();
};

void OrchestrationTest::cleanup()
{
    m_site.reset();
    m_database.reset();
}

void OrchestrationTest::joinsTwoOverlappingDiamondsOnceEachThroughATakeover()
{
    const QStringList database{"--database", m_database.emplace().createDatabase()};
    m_site.emplace(database);
    m_site->addAdmin(database);
    for (int executor = 0; executor < 2; ++executor)
        m_site->addExecutor("g");
    m_site->apply(R"yaml(
jobs:
- {name: a, group: g, script: {source: 'echo "$1" >"$CARILLON_RESULT_FILE"'}}
- name: b
  group: g
  after: {jobs: [a]}
  route: broadcast
  retries: 1
  backoff: 100ms
  script:
    source: |
      [[ $2 == 1 ]] && mkdir "@DIR@/failed-$CARILLON_RESULT" && exit 1
      echo "b$2-$CARILLON_RESULT" >"$CARILLON_RESULT_FILE"
- name: c
  group: g
  after: {jobs: [a]}
  script:
    source: |
      until [[ -e @DIR@/go ]]; do sleep 0.1; done
      echo "c-$CARILLON_RESULT" >"$CARILLON_RESULT_FILE"
- {name: d, group: g, after: {jobs: [b, c]}, script: {source: 'echo $CARILLON_RESULT_1 $CARILLON_RESULT_2 >>@DIR@/joined'}}
)yaml");
    for (const QString &flow : QStringList{"x", "y"})
        m_site->startRun("a", {"--param", flow});
    QTRY_COMPARE_WITH_TIMEOUT(statesOf(m_site->runsOf("d")), "pending/parents pending/parents", 30'000);
    QCOMPARE(statesOf(m_site->runsOf("b")).count("failed"), 2);
    VERIFY_CONTAINS(text({"why", "d"}), "waiting for g/c");
    VERIFY_CONTAINS(text({"flow", "d"}), "g/b and g/c");

    QCOMPARE(m_site->leader(), 0);
    m_site->admins().front().process.reset();
    writeFile(m_site->path("go"), {});
    waitUntil([this] { return linesOf("joined").size() >= 2; }, "both joins", 60s);
    QTRY_COMPARE_WITH_TIMEOUT(statesOf(m_site->runsOf("d")), "succeeded succeeded", 30'000);
    QStringList joined = linesOf("joined");
    joined.sort();
    QCOMPARE(joined, QStringList({"b0-x b1-x c-x", "b0-y b1-y c-y"}));
}

void OrchestrationTest::backfillsTwoAtATimeWithTheirDueTimes()
{
    start();
    // Each fire waits for another, so they end only if two run at once.
    m_site->apply(R"yaml(
jobs:
- name: a
  group: g
  schedule: {cron: '0 30 2 * * ?', zone: Europe/Berlin}
  enabled: false
  paramTemplate: true
  param: '{{due:yyyy-MM-dd}}'
  timeout: 20s
  script:
    source: |
      echo "$1 $CARILLON_DUE" >>@DIR@/dates
      until (($(wc -l <@DIR@/dates) >= 2)); do sleep 0.05; done
)yaml");
    const QStringList command{"backfill", "a", "--from", "2026-03-15", "--to", "2026-04-13", "--concurrency", "2"};
    VERIFY_CONTAINS(text(command), "Fires: 30, the last for 2026-04-13 02:30:00 Europe/Berlin");
    QCOMPARE(m_site->runsOf("a").size(), 0U);
    m_site->ok(command + QStringList{"--yes", "--wait"});

    QStringList dates = linesOf("dates");
    dates.sort();
    QCOMPARE(dates.size(), 30);
    for (const auto &[index, line] : std::views::enumerate(dates))
        QCOMPARE(line.section(u' ', 0, 0), formatDay(QDate(2026, 3, 15).addDays(index)));
    QCOMPARE(dates.first(), "2026-03-15 2026-03-15T01:30:00Z");
    QCOMPARE(dates.last(), "2026-04-13 2026-04-13T00:30:00Z");
    VERIFY_CONTAINS(text({"backfills"}), "30 of 30 succeeded");
}

void OrchestrationTest::waitsForAFreezeToBeQuiet()
{
    start();
    m_site->apply(
        "jobs: [{name: a, group: g, labels: [db], script: {source: 'until [[ -e @DIR@/go ]]; do sleep 0.1; done'}},"
        "{name: b, group: g, labels: [db], handler: h, enabled: false}, {name: c, group: g, handler: h}]");
    const RunId run = m_site->startRun("a");
    m_site->waitForState(run, RunState::Running);
    QCOMPARE(m_site->cli({"freeze", "--reason", "release"}).exitCode, 2);
    QCOMPARE(m_site->cli({"freeze", "--group", "", "--reason", "release"}).exitCode, 2);
    const Finished early = m_site->cli({"freeze", "--label", "db", "--reason", "release", "--wait", "--timeout", "1s"});
    QCOMPARE(early.exitCode, 1);
    VERIFY_CONTAINS(early.errors, "freeze 1 is not yet quiet");
    VERIFY_CONTAINS(m_site->cli({"run", "a"}).errors, "holds this job");

    writeFile(m_site->path("go"), {});
    m_site->ok({"quiesce", "1"});
    QVERIFY(m_site->run(run).state == RunState::Succeeded);
    m_site->ok({"thaw", "1"});
    VERIFY_CONTAINS(text({"jobs", "--label", "db", "--state", "off"}), "g/b");
    QCOMPARE(text({"stop", "--label", "db"}), "Stopped 1 of 2 jobs");
    QVERIFY(!text({"jobs", "--label", "db"}).contains("g/c"));
}

void OrchestrationTest::carriesACalendarThroughAnExport()
{
    start();
    QCOMPARE(text({"calendar", "set", "cn", "--holidays", "-"}, "2100-01-04\n2100-01-09 补班\n"),
             "Saved calendar cn: 1 holidays, 1 extra workdays");
    m_site->apply("jobs: [{name: a, group: g, handler: h, schedule: {cron: '0 0 9 ? * MON-FRI', zone: UTC}, calendar: "
                  "{name: cn}, startDate: 2100-01-02, endDate: 2100-01-10}]");
    const auto days = [this] { return text({"next", "a"}).remove("2100-01-").remove(" 09:00:00 UTC").simplified(); };
    QCOMPARE(days(), "05 06 07 08 09");
    VERIFY_CONTAINS(text({"why", "a", "2100-01-04"}), R"(the calendar "cn" leaves out that day)");

    const QByteArray file = m_site->ok({"export"});
    m_site->ok({"diff", "--check", "-"}, file);
    start();
    VERIFY_CONTAINS(text({"apply", "-"}, file), "Calendars: 1 created");
    QCOMPARE(days(), "05 06 07 08 09");
}

QTEST_GUILESS_MAIN(OrchestrationTest)
#include "tst_orchestration.moc"
