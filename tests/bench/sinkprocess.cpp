#include "sinkprocess.h"

#include "testing.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace carillon {

namespace {

QString portsOf(Deployment &site)
{
    QStringList ports;
    for (const RunningAdmin &admin : site.admins())
        ports.append(QString::number(admin.port));
    return ports.join(u',');
}

} // namespace

SinkProcess::SinkProcess(Deployment &site, int jobs, std::chrono::seconds warmUp, const QString &group,
                         std::chrono::seconds window)
    : m_windowStart(std::chrono::floor<std::chrono::seconds>(SystemClock().now()) + 1s + warmUp)
    , m_process(buildPath("tests/sink"),
                {"--admin", portsOf(site), "--jobs", QString::number(jobs), "--listen", QString::number(m_port),
                 "--token", testExecutorToken, "--app", group, "--warmup", QString::number(warmUp.count()), "--seconds",
                 QString::number(window.count())})
{
    waitUntil([&] { return site.ok({"executors"}).contains(':' + QByteArray::number(m_port) + '/'); }, "the sink");
}

void SinkProcess::waitIntoWindow(Duration time) const
{
    QTest::qWait(int(std::max(m_windowStart + time - SystemClock().now(), 0ms).count()));
}

SinkProcess::Tally SinkProcess::waitForTally()
{
    if (m_process.waitForExit(3min) != 0)
        abandon("the sink saw no fire: " + m_process.errors());
    const QJsonObject json = QJsonDocument::fromJson(m_process.output()).object();
    const auto number = [&](const QString &key) { return json[key].toDouble(); };
    return {
        number("due"),        number("fired"),      std::abs(number("missed")), number("duplicates") + number("resent"),
        number("early"),      number("unreported"), number("late_p50_ms"),      number("late_p99_ms"),
        number("late_max_ms")};
}

QByteArray sinkJobs(int count, int period, const QByteArray &group, bool isBurst)
{
    QByteArray entries;
    const QByteArray every = QByteArray::number(period);
    for (int job = 0; job < count; ++job) {
        const QByteArray phase = QByteArray::number(isBurst ? 0 : job % period);
        entries += "  - name: job-" + QByteArray::number(job) + "\n    group: " + group
            + "\n    handler: noop\n    param: " + every + ' ' + phase + "\n    schedule: {cron: \"" + phase + '/'
            + every + " * * * * ?\", zone: Europe/Berlin}\n";
    }
    return entries;
}

} // namespace carillon
