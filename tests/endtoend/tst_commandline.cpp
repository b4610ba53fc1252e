#include "deployment.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace carillon;

class CommandLineTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Deployment> m_site;

private slots:
    void init();
    void cleanup();
    void printsCronTimesWithoutAnAdmin();
    void explainsMistakes_data();
    void explainsMistakes();
    void hasHelpForEveryCommand();
    void appliesAFileWholeOrNotAtAllAndNamesTheLineOfWhatTheAdminRefuses();
    void runsAScriptFromAFileSavedOnWindows();
    void storesTheZoneOfWhoeverSaves();
    void linesUpTablesAndKeepsControlCharactersOutOfThem();
    void listsRunsAsJsonAcrossPages();
    void keepsScriptVersionsWithNotesAndRestoresOne();
    void movesOnToAnAdminThatAnswers();
    void doesNotGuessBetweenAnIdAndAName();
    void keepsFormulasOutOfCsv();
};

void CommandLineTest::init()
{
    m_site = std::make_unique<Deployment>();
}
void CommandLineTest::cleanup()
{
    m_site.reset();
}

void CommandLineTest::printsCronTimesWithoutAnAdmin()
{
    const auto cron = [](const QStringList &arguments) {
        return runToEnd(buildPath("bin/carillon"), QStringList{"cron"} + arguments);
    };
    QCOMPARE(
        cron({"0 30 2 * * ?", "--zone", "America/New_York", "--after", "2027-03-13T12:00:00Z", "--count", "2"}).output,
        "2027-03-14T07:00:00Z\n2027-03-15T06:30:00Z\n");
    const Finished never = cron({"0 0 0 30 2 ?"});
    QCOMPARE(never.exitCode, 0);
    QCOMPARE(never.output, "");
    QCOMPARE(cron({"0 0 24 * * ?"}).exitCode, 2);
}

void CommandLineTest::explainsMistakes_data()
{
    QTest::addColumn<QStringList>("arguments");
    QTest::addColumn<int>("exitCode");
    QTest::addColumn<QString>("message");
    QTest::newRow("command") << QStringList{"aply"} << 2 << R"(did you mean "apply"?)";
    QTest::newRow("option") << QStringList{"runs", "--limt", "1"} << 2 << R"(did you mean "--limit"?)";
    QTest::newRow("missing argument") << QStringList{"run"} << 2 << "JOB is missing";
    QTest::newRow("unquoted cron") << QStringList{"cron", "0", "5"} << 2 << "put quotes around";
    QTest::newRow("state") << QStringList{"runs", "--state", "faild"} << 2 << R"(did you mean "failed"?)";
    QTest::newRow("file") << QStringList{"apply", "/nowhere.yaml"} << 2 << "/nowhere.yaml: No such file";
    QTest::newRow("job") << QStringList{"start", "g/j"} << 1 << R"(there is no job "g/j")";
    QTest::newRow("run") << QStringList{"logs", "7", "--follow"} << 1 << "there is no run 7";
    QTest::newRow("token") << QStringList{"jobs", "--token", "wrong"} << 1 << "the API token is wrong";
    QTest::newRow("admin") << QStringList{"jobs", "--url", u"127.0.0.1:%1"_s.arg(freePort())} << 1
                           << "connection refused";
}

void CommandLineTest::explainsMistakes()
{
    QFETCH(QStringList, arguments);
    QFETCH(QString, message);
    const Finished command = m_site->cli(arguments);
    VERIFY_CONTAINS(command.errors, message);
    QTEST(command.exitCode, "exitCode");
    QCOMPARE(command.output, "");
}

void CommandLineTest::hasHelpForEveryCommand()
{
    const QString help = QString::fromUtf8(m_site->ok({"--help"}));
    int commands = 0;
    for (const QRegularExpressionMatch &match : QRegularExpression("\n  ([a-z-]+(?: [a-z]+)?)").globalMatch(help)) {
        QVERIFY(m_site->ok(match.captured(1).split(u' ') << "--help")
                    .startsWith("Usage: carillon " + match.captured(1).toLatin1()));
        ++commands;
    }
    QVERIFY(commands >= 15);
}

void CommandLineTest::appliesAFileWholeOrNotAtAllAndNamesTheLineOfWhatTheAdminRefuses()
{
    writeFile(m_site->path("bad.yaml"),
              "jobs:\n- {name: a, group: g, handler: h}\n- name: b\n  group: g\n  handler: h\n  children:\n  - a\n "
              " - c\n");
    const Finished refused = m_site->cli({"apply", m_site->path("bad.yaml")});
    QCOMPARE(refused.exitCode, 2);
    VERIFY_CONTAINS(refused.errors, R"(bad.yaml:8: jobs[1].children[1]: there is no job "g/c")");
    QCOMPARE(m_site->ok({"jobs", "--json"}) + m_site->ok({"executors", "--json"}), "[]\n[]\n");
}

void CommandLineTest::runsAScriptFromAFileSavedOnWindows()
{
    m_site->addExecutor("g");
    m_site->apply("\xEF\xBB\xBFjobs:\r\n- name: j\r\n  group: g\r\n  script:\r\n    source: |\r\n      if true; "
                  "then\r\n        echo ok\r\n      fi\r\n");
    QCOMPARE(m_site->ok({"logs", m_site->startRun("1", {"--wait"}).text()}), "ok\n");
}

void CommandLineTest::storesTheZoneOfWhoeverSaves()
{
    writeFile(m_site->path("j.yaml"), "jobs: [{name: j, group: g, handler: h, schedule: {cron: '@daily'}}]");
    Variables variables = m_site->clientVariables();
    variables["TZ"] = "Asia/Tokyo";
    QCOMPARE(runToEnd(buildPath("bin/carillon"), {"apply", m_site->path("j.yaml")}, variables).output,
             "Jobs: 1 created, 0 updated, 0 unchanged\nGroups: 1 created, 0 updated, 0 unchanged\n");
    QVERIFY(m_site->ok({"jobs"}).contains("@daily (Asia/Tokyo)"));
}

void CommandLineTest::linesUpTablesAndKeepsControlCharactersOutOfThem()
{
    m_site->addExecutor("g");
    m_site->apply("jobs: [{name: 报表, group: g, handler: h}, {name: j, group: g, handler: commandJobHandler, "
                  "enabled: false}, {name: j, group: k, handler: h}]");
    QCOMPARE(m_site->ok({"jobs", "--group", "g"}),
             "ID  JOB     STATE  SCHEDULE  RUNS\n"
             "2   g/j     off    Manual    commandJobHandler\n"
             "1   g/报表  on     Manual    h\n");
    VERIFY_CONTAINS(m_site->cli({"run", "j"}).errors, "say which: g/j, k/j");
    const Finished failed = m_site->cli({"run", "g/j", "--param", "\x1b[2J", "--wait"});
    QVERIFY(!(failed.errors.toUtf8() + m_site->ok({"runs"})).contains('\x1b'));
}

void CommandLineTest::listsRunsAsJsonAcrossPages()
{
    m_site->apply("jobs: [{name: j, group: g, handler: h}]");
    for (int run = 0; run < 1005; ++run)
        must(outcomeOf<Run>([&](auto context, auto done) { m_site->api().startRun({1}, {}, context, done); }));
    const QJsonArray runs = QJsonDocument::fromJson(m_site->ok({"runs", "--limit", "1002", "--json"})).array();
    QCOMPARE(runs.size(), 1002);
    const QJsonObject newest = runs.first().toObject();
    QCOMPARE(newest["id"], 1005);
    QCOMPARE(newest["job"], "g/j");
    QCOMPARE(newest["state"], "skipped");
    for (const QString &key : QStringList{"due", "executor", "shard", "attempt", "message"})
        QVERIFY2(newest.contains(key), qPrintable(key));
}

void CommandLineTest::keepsScriptVersionsWithNotesAndRestoresOne()
{
    for (const QString &word : QStringList{"one", "two"}) {
        writeFile(m_site->path("j.yaml"), "jobs: [{name: j, group: g, script: {source: " + word.toLatin1() + "}}]");
        m_site->ok({"apply", m_site->path("j.yaml"), "--note", "says " + word});
    }
    m_site->ok({"restore", "j", "1"});
    QCOMPARE(m_site->ok({"versions", "j", "3"}), "one");
    QVERIFY(QString::fromUtf8(m_site->ok({"versions", "j"}))
                .contains(QRegularExpression("(?s)Script of version 1\n2 .*says two\n1 .*says one")));
    m_site->ok({"delete", "j"});
    QCOMPARE(m_site->cli({"versions", "j"}).exitCode, 1);
}

void CommandLineTest::movesOnToAnAdminThatAnswers()
{
    QCOMPARE(m_site->ok({"jobs", "--json", "--url", u"127.0.0.1:%1, %2"_s.arg(freePort()).arg(m_site->url())}), "[]\n");
}

void CommandLineTest::doesNotGuessBetweenAnIdAndAName()
{
    m_site->apply("jobs: [{name: 2, group: g, handler: h}, {name: other, group: g, handler: h}]");
    VERIFY_CONTAINS(m_site->cli({"run", "2"}).errors, "2 is the id of g/other and the name of g/2");
}

void CommandLineTest::keepsFormulasOutOfCsv()
{
    m_site->apply("jobs: [{name: j, group: '@g', handler: '-h', title: ' =1+\"2\",3'}]");
    QCOMPARE(m_site->ok({"jobs", "--csv"}).split('\n').at(1),
             R"("1","'@g/j","on","","Manual","","'-h","","' =1+""2"",3")"
             "\r");
    QVERIFY(m_site->ok({"audit", "--csv"}).contains("\"'@g/j\""));
}

QTEST_GUILESS_MAIN(CommandLineTest)
#include "tst_commandline.moc"
