#include "childprocess.h"
#include "crontab.h"
#include "testing.h"

using namespace carillon;

class CrontabTest : public QObject
{
    Q_OBJECT

    Result<Crontab> read(const QByteArray &content, std::optional<Crontab::Kind> kind = {}) const
    {
        writeFile(m_folder.filePath("tab"), content);
        return Crontab::read(m_folder.filePath("tab"), {"g", {}, kind});
    }

    QTemporaryDir m_folder;

private slots:
    void printsAJobFileThatCanBeApplied();
    void runsWhatCronWould_data();
    void runsWhatCronWould();
    void namesJobsAfterWhatTheyRun();
    void reportsWhatItLeavesOut();
    void refuses_data();
    void refuses();
};

void CrontabTest::printsAJobFileThatCanBeApplied()
{
    const QByteArray crontab = "\xef\xbb\xbf# m h  dom mon dow   command\r\n"
                               "*/5\t9-17 * * MON-FRI  /opt/poll.sh >/dev/null 2>&1\r\n"
                               "\r\n"
                               "REGION = \"eu west \"\r\nCRON_TZ=Asia/Tokyo\r\nMAILTO=ops@example.org\r\n"
                               "# 日报\r\n  @daily report --all\r\n";
    const Finished command =
        runToEnd(buildPath("bin/carillon"), {"import", "crontab", "-", "--zone", "Europe/Berlin"}, {}, 60s, crontab);
    QVERIFY2(command.exitCode == 0, qPrintable(command.errors));
    QCOMPARE(toJson(must(parseJobSet(command.output))), toJson(must(parseJobSet(R"(
jobs:
- {name: poll, group: cron, schedule: {cron: "*/5 9-17 * * MON-FRI", zone: Europe/Berlin},
   script: {source: "cd ~ || exit\n/opt/poll.sh >/dev/null 2>&1\n"}}
- {name: report, group: cron, title: 日报, emails: [ops@example.org], schedule: {cron: "@daily", zone: Asia/Tokyo},
   script: {source: "cd ~ || exit\nreport --all\n"}, env: {REGION: "eu west "}})"))));
}

void CrontabTest::runsWhatCronWould_data()
{
    QTest::addColumn<QByteArray>("crontab");
    QTest::addColumn<QByteArray>("output");
    QTest::newRow("in the home folder") << "@daily ls -d \"$PWD\"/tab | wc -l"_ba << "1\n"_ba;
    QTest::newRow("an escaped percent sign") << R"(@daily date -d @0 -u +\%Y-\%m)"_ba << "1970-01\n"_ba;
    QTest::newRow("input after a percent sign")
        << R"(@daily cat # shows%it's $HOME%END%100\%%)"_ba << "it's $HOME\nEND\n100%\n"_ba;
    QTest::newRow("no arguments") << "@daily echo \"[$1$#]\""_ba << "[0]\n"_ba;
    QTest::newRow("sh by default") << "@daily echo {a,b}"_ba << "{a,b}\n"_ba;
    QTest::newRow("the shell that it names") << "SHELL=/bin/bash\n@daily echo {a,b}"_ba << "a b\n"_ba;
    QTest::newRow("variables as they are written") << "A=$HOME # x\n@daily echo \"$A\"\nA=later"_ba << "$HOME # x\n"_ba;
    QTest::newRow("without the system's user") << "17 * * * * root cd / && pwd"_ba << "/\n"_ba;
}

void CrontabTest::runsWhatCronWould()
{
    QFETCH(QByteArray, crontab);
    const JobSpec job = must(read(crontab)).jobs.jobs.at(0).spec;
    Variables variables = job.env;
    variables["HOME"] = m_folder.path();
    QTEST(runToEnd("bash", {"-c", job.script->source, "script", "", "0", "1"}, variables).output, "output");
}

void CrontabTest::namesJobsAfterWhatTheyRun()
{
    QStringList names;
    for (const JobDraft &job :
         must(read("@daily cd /srv && /usr/bin/php8.2 -q artisan.php\n@daily flock -n /tmp/a.lock ./sync.sh\n@daily "
                   "test -x /bin/x || ( /opt/sync )\n@daily TZ=UTC sync\n@daily :"))
             .jobs.jobs)
        names.append(job.spec.name);
    QCOMPARE(names.join(u' '), "artisan sync sync-2 sync-3 job");
}

void CrontabTest::reportsWhatItLeavesOut()
{
    const Crontab crontab =
        must(read("MAILTO=root\nRANDOM_DELAY=30\n@reboot backup /srv/mount.sh", Crontab::Kind::System));
    QCOMPARE(crontab.remarks,
             (QStringList{"Line 1: of MAILTO, only whole e-mail addresses are kept",
                          "Line 2: the variable \"RANDOM_DELAY\" is left out",
                          "Line 3: there is no @reboot, so the job runs only by hand",
                          "Line 3: the job runs as the executor's user, and not as backup"}));
    QVERIFY(crontab.jobs.jobs.at(0).spec.schedule == Schedule());

    const Crontab cronie = must(read("0~30 1 * * * -n /bin/x"));
    VERIFY_CONTAINS(cronie.remarks.join(u'\n'),
                    QRegularExpression("only by hand until it has a schedule: minute field.*\nLine 1: cron's flag -n"));
    QCOMPARE(cronie.jobs.jobs.at(0).spec.script->source, "cd ~ || exit\n/bin/x\n");
}

void CrontabTest::refuses_data()
{
    QTest::addColumn<QByteArray>("crontab");
    QTest::addColumn<QString>("problem");
    QTest::newRow("prose") << "\nthese are the jobs of the web server"_ba << "tab:2: expected five time fields";
    QTest::newRow("signs of both kinds") << "@daily daemon --name x\n@daily python3 x.py"_ba
                                         << "\"daemon\" can be a user or a program";
    QTest::newRow("no command") << "* * * * *"_ba << "tab:1: expected five time fields and a command";
    QTest::newRow("an unknown zone") << "CRON_TZ=Mars"_ba << "tab:1: unknown time zone";
    QTest::newRow("a command in another encoding") << "# caf\xe9\n@daily /bin/caf\xe9"_ba << "tab:2: it is not UTF-8";
    QTest::newRow("a user or a program") << "@daily backup /srv/x.sh"_ba << "\"backup\" can be a user or a program";
    QTest::newRow("a seconds field") << "0 0 4 * * ? /bin/x"_ba << "tab:1: a crontab has five time fields";
    QTest::newRow("only comments") << "# nothing"_ba << "it has no jobs";
}

void CrontabTest::refuses()
{
    QFETCH(QByteArray, crontab);
    QFETCH(QString, problem);
    VERIFY_CONTAINS(problemOf(read(crontab)), problem);
}

QTEST_GUILESS_MAIN(CrontabTest)
#include "tst_crontab.moc"
