#include "benchmarks.h"

#include "deployment.h"
#include "httpserver.h"

#include <QElapsedTimer>

namespace carillon {

namespace {

double medianOf(const Deployment &site, const QStringList &command)
{
    std::vector<double> times(11);
    std::ranges::generate(times, [&] { return millisecondsOf([&] { site.ok(command); }); });
    return percentile(times, 0.5);
}

QByteArray variedJobs(int count)
{
    const QByteArrayList schedules{"{cron: '0 15 3 ? * 6L 2099', zone: America/Santiago}",
                                   "{cron: '0 0 29 2 *', zone: Asia/Tokyo}", "{every: 30d}",
                                   "{at: '2099-01-01T00:00:00Z'}"};
    QByteArray file = "jobs:\n";
    for (int job = 0; job < count; ++job) {
        file += "- name: job-" + QByteArray::number(job) + "\n  group: team-" + QByteArray::number(job % 40)
            + "\n  schedule: " + schedules[job % schedules.size()] + "\n  param: " + QByteArray(1024, 'p')
            + "\n  script:\n    source: |\n" + QByteArray("      echo \"a line of the script\"\n").repeated(20);
    }
    return file;
}

void timeManualRuns(Report &report, Deployment &site)
{
    QEventLoop loop;
    HttpServer executor([&](const HttpRequest &) {
        return HttpAcceptance{1 << 20, [&](const HttpRequest &, const HttpResponder &responder) {
                                  responder.send(HttpResponse::json(R"({"code":200})"));
                                  loop.quit();
                              }};
    });
    site.apply("groups: [{name: manual, addresses: ['"
               + must(executor.listen({QHostAddress::LocalHost})).url().toLatin1()
               + "']}]\njobs: [{name: j, group: manual, handler: h, overlap: replace}]");
    const JobId job =
        must(fromJson<std::vector<Job>>(site.ok({"jobs", "--group", "manual", "--json"}), UnknownKeys::Ignore))
            .at(0)
            .id;
    QTimer::singleShot(1min, &loop, [&] { qFatal("a manual run never reached the executor"); });
    std::vector<double> times(300);
    std::ranges::generate(times, [&] {
        return millisecondsOf([&] {
            site.api().startRun(job, {}, &loop, [](const Result<Run> &) {});
            loop.exec();
        });
    });
    report.atMost("a manual run, from request to executor, p99", percentile(times, 0.99), 10, "ms");
}

} // namespace

void benchClients(Report &report)
{
    Deployment site;
    timeManualRuns(report, site);
    writeFile(site.path("varied.yaml"), variedJobs(10'000));
    const auto apply = [&] { site.ok({"apply", site.path("varied.yaml")}); };
    report.atMost("apply 10,000 varied jobs of 2 KiB", millisecondsOf(apply), 2000, "ms");
    report.atMost("the same again, unchanged", millisecondsOf(apply), 2000, "ms");
    report.note("carillon jobs, all 10,000", millisecondsOf([&] { site.ok({"jobs"}); }), "ms");
    report.atMost("carillon runs", medianOf(site, {"runs"}), 50, "ms");
    report.atMost("carillon stop", medianOf(site, {"stop", "team-3/job-3"}), 50, "ms");
    report.atMost("carillon cron", medianOf(site, {"cron", "@daily"}), 50, "ms");
    site.admin().stop();
    report.atMost("admin start with these jobs", millisecondsOf([&] { site.startAdmin(); }), 1000, "ms");
}

} // namespace carillon
