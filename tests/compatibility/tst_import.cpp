#include "modelpeer.h"
#include "stockdatabase.h"

#include <QCryptographicHash>
#include <QJsonArray>

using namespace carillon;

namespace {

using Version = StockDatabase::Version;
constexpr auto text = StockDatabase::text;

QString reportOf(const Finished &import)
{
    if (import.exitCode != 0)
        abandon(import.errors);
    return QString::fromUtf8(import.output);
}

/// MySQL 9.6 has no MD5().
QString hashOf(QByteArrayView password, QCryptographicHash::Algorithm algorithm = QCryptographicHash::Md5)
{
    return text(QString::fromLatin1(QCryptographicHash::hash(password, algorithm).toHex()));
}

Instant nextInBerlin(const QString &cron, Instant after)
{
    return *must(CronSchedule::parse(cron, must(TimeZone::named("Europe/Berlin")))).nextAfter(after);
}

StockDatabase::Row onWith(const QString &cron, Instant now)
{
    return {{"schedule_conf", text(cron)},
            {"trigger_status", "1"},
            {"trigger_next_time", QString::number(toEpochMs(nextInBerlin(cron, now)))}};
}

void addContent(const StockDatabase &source, Version version, Instant now)
{
    const auto algorithm = version >= Version::V34 ? QCryptographicHash::Sha256 : QCryptographicHash::Md5;
    source.insert("group",
                  {{"id", "1"},
                   {"app_name", text("billing")},
                   {"title", text(u"计费"_s)},
                   {"address_list", text("http://cached:1/")}});
    source.insert("group",
                  {{"id", "7"},
                   {"app_name", text("fixed")},
                   {"address_type", "1"},
                   {"address_list", text("127.0.0.1:2,http://127.0.0.1:1")}});
    source.insert("user", {{"username", text("ops")}, {"password", hashOf("123456", algorithm)}, {"role", "1"}});
    source.insert("user",
                  {{"username", text(u"会计"_s)},
                   {"password", hashOf("密码7", algorithm)},
                   {"role", "0"},
                   {"permission", text("1,99")}});

    StockDatabase::Row report = onWith("0 30 4 * * ?", now);
    report.insert({{"job_desc", text(u"日报/月报"_s)},
                   {"author", text(u"财务"_s)},
                   {"alarm_email", text("a@example.org, b@example.org")},
                   {"executor_route_strategy", text("CONSISTENT_HASH")},
                   {"executor_block_strategy", text("DISCARD_LATER")},
                   {"executor_param", text(u"区域='华东'"_s)},
                   {"executor_timeout", "90"},
                   {"executor_fail_retry_count", "2"},
                   {"child_jobid", text("40")}});
    source.addJob(5, report);
    source.addJob(40,
                  {{"job_group", "7"},
                   {"glue_type", text("GLUE_PYTHON")},
                   {"glue_source", text(u"print('二')\r\n"_s)},
                   {"glue_remark", text(u"第二版"_s)},
                   {"glue_updatetime", "'2021-03-04 13:06:07'"}});
    source.insert("logglue",
                  {{"job_id", "40"},
                   {"glue_source", text(u"print('一')"_s)},
                   {"glue_remark", text(u"第一版"_s)},
                   {"add_time", "'2021-01-01 08:00:00'"}});
    source.insert(
        "logglue",
        {{"job_id", "40"}, {"glue_source", text(u"print('二')\r\n"_s)}, {"add_time", "'2021-03-04 13:06:07'"}});

    const Instant day = at("2024-05-05T22:00:00Z");
    source.addRun(5, day + 1h,
                  {{"id", "900"}, {"handle_msg", text(u"完成<br>3 < 4"_s)}, {"executor_param", text("other")}});
    source.addRun(5, day + 2h, {{"handle_code", "502"}, {"executor_sharding_param", text("1/3")}});
    source.addRun(5, day + 3h,
                  {{"trigger_code", "500"},
                   {"handle_code", "0"},
                   {"executor_address", "NULL"},
                   {"trigger_msg", text(u"<span style=\"color:#00c0ef;\" >地址为空</span>"_s)}});
    source.addRun(5, day + 4h, {{"handle_code", "0"}, {"handle_time", "NULL"}});
    source.run("ALTER TABLE xxl_job_log AUTO_INCREMENT = 5001");
    if (version != Version::V21)
        source.insert("log_report",
                      {{"trigger_day", StockDatabase::time(day)}, {"suc_count", "70"}, {"fail_count", "5"}});
}

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

    QJsonValue get(const Deployment &site, const QByteArray &target) const
    {
        return jsonOf(
            site.request({"GET", "v1/" + target, {{"Authorization", "Bearer " + testAdminToken.toLatin1()}}}).body);
    }

    QString totalsOf(const Deployment &site) const
    {
        QStringList totals;
        for (const QJsonValue total :
             get(site, "totals?from=2024-05-01T00:00:00Z&to=2024-05-11T00:00:00Z&step=10d&byGroup=false")["items"]
                 .toArray())
            totals.append(total["state"].toString() + u' ' + QString::number(total["count"].toInt()));
        return totals.join(", ");
    }

    MariaDb m_server;
    Instant m_now = std::chrono::floor<std::chrono::seconds>(SystemClock().now());

private slots:
    void bringsEverythingOverOnce_data();
    void bringsEverythingOverOnce();
    void saysWhatNeedsAttentionAndChangesNothing();
    void findsMissedAndDoubledFires();
    void refusesAZoneThatTheDataContradicts();
    void followsXxlJobUntilAJobIsChangedHere();
    void keepsIdsOrRefuses();
};

void ImportTest::bringsEverythingOverOnce_data()
{
    QTest::addColumn<Version>("version");
    QTest::addColumn<bool>("isOnMySql");
    QTest::newRow("2.1") << Version::V21 << false;
    QTest::newRow("2.3, into MySQL") << Version::V23 << true;
    QTest::newRow("3.4") << Version::V34 << false;
    QTest::newRow("3.5, into MySQL") << Version::V35 << true;
}

void ImportTest::bringsEverythingOverOnce()
{
    QFETCH(Version, version);
    QFETCH(bool, isOnMySql);
    const StockDatabase source(m_server, version);
    addContent(source, version, m_now);
    if (version == Version::V35)
        source.run("UPDATE xxl_job_group SET access_token = 'the-token-of-billing' WHERE id = 1");
    const QStringList database = isOnMySql ? QStringList{"--database", m_server.createDatabase()} : QStringList();
    Deployment site(database);
    const QStringList flags = QStringList{"--data", site.path("admin")} + database;

    const Finished first = source.importInto(flags, {"--history"});
    VERIFY_CONTAINS(reportOf(first), "Jobs: 2 new, 0 updated, 0 left as they are\nJobs that await the cut-over: 1\n");
    VERIFY_CONTAINS(first.errors, "[##########] 4 of 4 runs");
    const QByteArray exported = site.ok({"export"});
    VERIFY_CONTAINS(reportOf(source.importInto(flags, {"--history"})), "Jobs: 0 new, 0 updated, 2 left");
    QCOMPARE(site.ok({"export"}), exported);

    QCOMPARE(get(site, "jobs/5"),
             jsonOf(R"({"id": 5, "name": "日报-月报", "group": "billing", "title": "日报/月报", "owner": "财务",
        "emails": ["a@example.org", "b@example.org"], "schedule": {"cron": "0 30 4 * * ?", "zone": "Europe/Berlin"},
        "handler": "h", "param": "区域='华东'", "route": "hash", "overlap": "skip", "misfire": "skip", "grace": "5s",
        "timeout": "1m30s", "retries": 2, "backoff": "2s", "children": ["fixed/job 40"], "enabled": false,
        "version": 1, "revision": 1, "nextFire": null, "awaitsCutOver": true})"));
    const QJsonValue groups = get(site, "groups")["items"];
    QCOMPARE(groups[0]["title"], u"计费"_s);
    QCOMPARE(groups[0]["addresses"], QJsonArray());
    QCOMPARE(groups[0]["ownToken"], version == Version::V35);
    QCOMPARE(groups[1]["id"], 7);
    QCOMPARE(groups[1]["addresses"],
             (QJsonArray{"127.0.0.1:2", version == Version::V21 ? u"127.0.0.1:1"_s : u"http://127.0.0.1:1"_s}));

    const QJsonArray revisions = get(site, "jobs/40/revisions")["items"].toArray();
    QCOMPARE(revisions.size(), 2);
    QCOMPARE(revisions[0]["scriptSavedAt"], "2021-03-04T05:06:07Z");
    QCOMPARE(revisions[0]["job"]["script"],
             (QJsonObject{{"language", version >= Version::V34 ? u"python"_s : u"python2"_s},
                          {"source", u"print('二')\n"_s}}));
    QCOMPARE(revisions[1]["savedAt"], "2021-01-01T00:00:00Z");
    QCOMPARE(revisions[1]["note"], u"第一版"_s);

    const std::vector<Run> runs = site.runsOf("5");
    QCOMPARE(statesOf(runs), "succeeded timed-out failed/no-executor lost");
    QCOMPARE(runs[0].id.value, 900);
    QCOMPARE(runs[3].duration(m_now), 0ms);
    QCOMPARE(runs[0].due, at("2024-05-05T23:00:00Z"));
    QCOMPARE(runs[0].message + *runs[0].param + runs[2].message, u"完成\n3 < 4other地址为空"_s);
    QCOMPARE(std::pair(runs[1].shard, runs[1].shards), std::pair(1, 3));
    QCOMPARE(totalsOf(site),
             version == Version::V21 ? u"succeeded 1, failed 1, timed-out 1, lost 1"_s
                                     : u"succeeded 70, failed 4, timed-out 1, lost 1"_s);
    QVERIFY(site.startRun("5").value > 5000);

    QCOMPARE(site.cli({"login", "ops"}, "123456\n").exitCode, 1);
    QCOMPARE(site.cli({"login", u"会计"_s}, "wrong\n").exitCode, 1);
    for (int signIn = 0; signIn < 2; ++signIn) {
        const QString token = QString::fromLatin1(site.ok({"login", u"会计"_s}, "密码7\n").trimmed());
        QCOMPARE(site.ok({"whoami", "--token", token}), "会计: editor in billing\n");
    }
}

void ImportTest::saysWhatNeedsAttentionAndChangesNothing()
{
    const StockDatabase source(m_server, Version::V23);
    source.insert("group", {{"id", "1"}, {"app_name", text("app")}});
    source.insert("group", {{"id", "2"}, {"app_name", text("app")}});
    source.insert("user", {{"username", text("admin")}, {"password", hashOf("123456")}, {"role", "1"}});
    source.insert("user",
                  {{"username", text("half")}, {"password", hashOf("x")}, {"role", "0"}, {"permission", text("2")}});
    source.addJob(1, {{"job_desc", text("sync")}, {"child_jobid", text("2,77")}});
    source.addJob(2, {{"job_desc", text("sync")}, {"job_group", "2"}, {"child_jobid", text("1")}});
    source.addJob(3, {{"glue_type", text("GLUE_GROOVY")}, {"alarm_email", text("nobody")}});
    source.addJob(4, {{"schedule_conf", text("0 0 25 * * ?")}, {"trigger_status", "1"}});
    source.addJob(5, onWith("0 30 2 * * ?", m_now));
    source.addJob(6, {{"trigger_status", "1"}, {"trigger_next_time", "1900000000000"}});
    source.addJob(7, {{"job_group", "9"}});

    const QTemporaryDir folder;
    const QStringList flags{"--data", folder.filePath("admin")};
    const QString report = reportOf(source.importInto(flags, {"--dry-run"}));
    for (const char *finding : {
             "Jobs: 6 new",
             "Jobs that await the cut-over: 2",
             R"(user "admin": has the shipped password)",
             R"(job 7 "job 7": its group 9 does not exist)",
             R"(job 3 "job 3": alarmEmail: "nobody" is not an e-mail address)",
             R"(job 4 "job 4": scheduleConf: hour field)",
             R"(group 2 "app": shares its executors with group 1)",
             R"(job 2 "sync": is named "app/sync-2")",
             R"(user "half": gets no role in "app")",
             R"(job 1 "sync": the child "77" does not exist)",
             R"(job 2 "sync": the child 1 would close a cycle)",
             R"(job 3 "job 3": is Groovy)",
             R"(job 5 "job 5": fires after the skipped hour)",
             R"(job 5 "job 5": fires in the first pass)",
             R"(job 6 "job 6": XXL-JOB fires next at 2030-03-17T17:46:40Z)",
         })
        VERIFY_CONTAINS(report, QLatin1StringView(finding));
    QVERIFY(!QFileInfo::exists(folder.filePath("admin")));

    // An import that no admin has preceded sets up the data folder itself.
    QCOMPARE(reportOf(source.importInto(flags)).section("\n\nImported", 0, 0), report.section("\n\nNothing", 0, 0));
    VERIFY_CONTAINS(QString::fromUtf8(readFile(folder.filePath("admin/credentials.env"))), "CARILLON_PASSWORD=");
}

void ImportTest::findsMissedAndDoubledFires()
{
    const StockDatabase source(m_server, Version::V34);
    source.insert("group", {{"app_name", text("app")}});
    // Half an hour from now, so that no due time passes during the test.
    const Instant next = std::chrono::floor<std::chrono::minutes>(m_now + 30min);
    const QString cron = u"0 %1 * * * ?"_s.arg(next.time_since_epoch() / 1min % 60);
    StockDatabase::Row job = onWith(cron, m_now);
    job["trigger_last_time"] = QString::number(toEpochMs(next - 1h));
    source.addJob(1, job);
    source.addRun(1, next - 6h - 1min, {{"trigger_msg", text("Job trigger type：Manual trigger")}});
    for (const Duration ago : {6h, 5h, 5h, 3h, 2h}) {
        source.addRun(1, next - ago + 1s, {{"executor_sharding_param", text("0/2")}});
        source.addRun(1, next - ago + 1s, {{"executor_sharding_param", text("1/2")}});
    }
    source.addRun(1, next - 4h, {{"trigger_msg", text("Job trigger type：Fail retry trigger")}});

    const QTemporaryDir folder;
    const QString report = reportOf(source.importInto({"--data", folder.path()}, {"--dry-run"}));
    VERIFY_CONTAINS(report, "has no run for:\n  job 1 \"job 1\": 2, the first at " + formatInstant(next - 4h));
    VERIFY_CONTAINS(report, "fired twice:\n  job 1 \"job 1\": 1, the first at " + formatInstant(next - 5h + 1s));
}

void ImportTest::refusesAZoneThatTheDataContradicts()
{
    const StockDatabase source(m_server, Version::V23);
    source.insert("group", {{"app_name", text("app")}});
    StockDatabase::Row job = onWith("0 30 4 * * ?", m_now);
    job["trigger_last_time"] = QString::number(toEpochMs(m_now - 1h));
    source.addJob(1, job);
    source.addRun(1, m_now - 1h);

    const QTemporaryDir folder;
    const QStringList flags{"--data", folder.path()};
    VERIFY_CONTAINS(source.importInto(flags, {"--cron-zone", "Asia/Shanghai"}).errors,
                    QRegularExpression("--cron-zone: .* [67]h behind Asia/Shanghai"));
    VERIFY_CONTAINS(source.importInto(flags, {"--database-zone", "UTC"}).errors,
                    QRegularExpression("--database-zone: .* 8h ahead"));
    VERIFY_CONTAINS(reportOf(source.importInto(flags, {"--cron-zone", "UTC", "--trust-zones"})), "Jobs: 1 new");
    VERIFY_CONTAINS(source.importInto(flags).errors, "--cron-zone: the last import had UTC");
    VERIFY_CONTAINS(reportOf(source.importInto(flags, {"--trust-zones"})), "Jobs: 0 new, 1 updated");

    // One job that fits no zone does not hide what the others show.
    source.addJob(2, onWith("0 10 5 * * ?", m_now));
    source.addJob(3, {{"trigger_status", "1"}, {"trigger_next_time", "1900000000000"}});
    const QTemporaryDir other;
    VERIFY_CONTAINS(source.importInto({"--data", other.path(), "--cron-zone", "Asia/Shanghai"}).errors,
                    "behind Asia/Shanghai");
}

void ImportTest::followsXxlJobUntilAJobIsChangedHere()
{
    const StockDatabase source(m_server, Version::V34);
    source.insert("group", {{"app_name", text("app")}});
    for (const int id : {1, 2, 3, 4, 5})
        source.addJob(id, onWith("0 0 12 * * ?", m_now));
    source.addRun(1, at("2024-05-05T00:00:00Z"), {{"handle_code", "0"}});
    source.insert("group", {{"app_name", text("unused")}});
    source.insert("user", {{"username", text("former")}, {"password", hashOf("x")}, {"role", "1"}});
    Deployment site;
    const QStringList flags{"--data", site.path("admin"), "--history"};
    reportOf(source.importInto(flags));

    site.apply("jobs: [{name: job 2, group: app, handler: mine}, {name: own, group: app, handler: h}]");
    site.ok({"delete", "3"});
    site.ok({"stop", "4"});
    site.ok({"user", "delete", "former"});
    site.ok({"group", "delete", "unused"});
    const RunId own = site.startRun("own");
    source.run("UPDATE xxl_job_info SET executor_handler = 'theirs'; DELETE FROM xxl_job_info WHERE id = 5; UPDATE "
               "xxl_job_log SET handle_code = 200");
    source.addJob(6, {{"update_time", StockDatabase::time(m_now + 1h)}});
    source.run("UPDATE xxl_job_group SET app_name = 'renamed' WHERE id = 1");
    source.addRun(6, at("2024-05-05T01:00:00Z"));

    const QString report = reportOf(source.importInto(flags));
    VERIFY_CONTAINS(report, R"(job 2 "job 2": has been changed or started here)");
    VERIFY_CONTAINS(report, R"(job 3 "job 3": has been deleted here)");
    VERIFY_CONTAINS(report, R"(job "app/job 5": has been deleted in XXL-JOB)");
    VERIFY_CONTAINS(report, R"(group 1 "renamed": keeps the name)");
    VERIFY_CONTAINS(report, "the cut-over will not start them:\n  job 6");
    QVERIFY(!site.ok({"users"}).contains("former") && !site.ok({"executors"}).contains("unused"));
    QStringList jobs;
    for (const QJsonValue job : get(site, "jobs")["items"].toArray())
        jobs.append(job["name"].toString() + u' ' + job["handler"].toString()
                    + (job["awaitsCutOver"].toBool() ? u" awaits"_s : QString()));
    QCOMPARE(jobs.join(", "), "job 1 theirs awaits, job 2 mine awaits, job 4 theirs, job 5 h, job 6 h, own h");
    QCOMPARE(statesOf(site.runsOf("1")), "succeeded");
    QCOMPARE(totalsOf(site), "succeeded 2");
    QCOMPARE(site.startRun("own").value, own.value + 1);
}

void ImportTest::keepsIdsOrRefuses()
{
    const StockDatabase source(m_server, Version::V23);
    source.insert("group", {{"id", "1"}, {"app_name", text("first")}});
    source.insert("group", {{"id", "2"}, {"app_name", text("early")}});
    source.addJob(1);

    Deployment registered;
    registered.addExecutor("early");
    registered.addExecutor("other");
    reportOf(source.importInto({"--data", registered.path("admin")}));
    QStringList groups;
    for (const QJsonValue group : get(registered, "groups")["items"].toArray())
        groups.append(group["name"].toString() + u' ' + QString::number(group["id"].toInt()));
    QCOMPARE(groups.join(", "), "early 2, first 1, other 1003");

    const Deployment used;
    used.apply("jobs: [{name: own, group: first, handler: h}]");
    const QByteArray before = used.ok({"export"});
    VERIFY_CONTAINS(source.importInto({"--data", used.path("admin")}).errors, R"(job 1 "job 1": cannot keep its id)");
    QCOMPARE(used.ok({"export"}), before);
}

QTEST_GUILESS_MAIN(ImportTest)
#include "tst_import.moc"
