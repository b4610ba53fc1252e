#include "benchmarks.h"
#include "stockdatabase.h"

namespace carillon {

namespace {

constexpr int jobs = 10'000;
constexpr int runs = 1'000'000;

/// 100 groups, every tenth job a script of 2 KiB with three versions, and the runs spread over 30 days.
void fill(const StockDatabase &source, Instant now)
{
    source.run(
        u"INSERT INTO xxl_job_group (id, app_name, title) SELECT seq, CONCAT('app-', seq), '业务' FROM seq_1_to_100;"
        "INSERT INTO xxl_job_user (username, password, role, permission) SELECT CONCAT('user', seq), SHA2(seq, 256), "
        "0, seq FROM seq_1_to_20;"
        "INSERT INTO xxl_job_info (id, job_group, job_desc, author, add_time, update_time, glue_updatetime, "
        "schedule_conf, executor_handler, executor_param, glue_type, glue_source, trigger_status) "
        "SELECT seq, 1 + seq MOD 100, CONCAT('对账任务 ', seq), 'ops', '2020-01-01', '2020-01-01', '2020-01-01', "
        "CONCAT(seq MOD 60, ' ', seq MOD 59, ' 0/8 * * ?'), 'handler', 'p', IF(seq MOD 10, 'BEAN', 'GLUE_SHELL'), "
        "IF(seq MOD 10, '', REPEAT('echo 1; ', 256)), 1 FROM seq_1_to_%1;"
        "INSERT INTO xxl_job_logglue (job_id, glue_source, glue_remark, add_time) SELECT id, CONCAT(glue_source, seq), "
        "'edit', '2020-01-01' FROM xxl_job_info, seq_1_to_3 WHERE glue_type <> 'BEAN';"
        "INSERT INTO xxl_job_log (job_id, executor_address, executor_param, trigger_time, trigger_code, trigger_msg, "
        "handle_time, handle_code, handle_msg) "
        "SELECT 1 + seq * 7919 MOD %1, CONCAT('http://10.0.0.', seq MOD 200, ':9999/'), 'p', %3 + INTERVAL seq * 2.59 SECOND, 200, CONCAT('任务触发类型：Cron触发<br>', REPEAT('调度备注：null<br>', 25)), %3 + INTERVAL seq * 2.59 + 3 SECOND, IF(seq MOD 50, 200, 500), IF(seq MOD 50, NULL, REPEAT('at a.b.C.d(C.java:1)<br>', 40)) FROM seq_1_to_%2"_s
            .arg(QString::number(jobs), QString::number(runs), StockDatabase::time(now - 30 * 24h)));
}

} // namespace

void benchImport(Report &report, SqlDialect database)
{
    MariaDb server;
    const StockDatabase source(server, StockDatabase::Version::V34);
    fill(source, SystemClock().now());
    const QStringList target =
        database == SqlDialect::MySql ? QStringList{"--database", server.createDatabase()} : QStringList();
    const Deployment site(target);

    const auto secondsOf = [&](const QStringList &flags, const QByteArray &expected) {
        return millisecondsOf([&] {
                   const Finished import =
                       source.importInto(QStringList{"--data", site.path("admin"), "--history"} + target, flags);
                   if (!import.output.contains(expected))
                       abandon(import.errors + QString::fromUtf8(import.output.left(1000)));
               })
            / 1000;
    };
    report.note("a dry run", secondsOf({"--dry-run"}, "Runs: 1000000\n"), "s");
    report.atMost("10,000 jobs and 1 million runs", secondsOf({}, "Runs: 1000000\n"), 60, "s");
    report.note("the same again", secondsOf({}, "Runs: 0\n"), "s");

    const auto timeCall = [&](const QString &what, const QByteArray &call) {
        report.note(what, millisecondsOf([&] {
                        const HttpResponse page = site.request(
                            {.target = call, .headers = {{"Authorization", "Bearer " + testAdminToken.toLatin1()}}});
                        if (!page.body.contains(R"("data":[{)"))
                            abandon(QString::fromUtf8(page.body.left(1000)));
                    }),
                    "ms");
    };
    timeCall("jobinfo/pageList, 100 jobs from the 9,000th", "jobinfo/pageList?start=9000&length=100");
    timeCall("joblog/pageList, the newest", "joblog/pageList");
    timeCall("joblog/pageList, a group's failures", "joblog/pageList?jobGroup=2&logStatus=2");
    timeCall("joblog/pageList, one job's", "joblog/pageList?jobId=4711");
    report.note("carillon cutover --all",
                millisecondsOf([&] { site.ok({"cutover", "--all", "--force", "--from", "10m"}); }), "ms");
}

} // namespace carillon
