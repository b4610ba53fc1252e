#include "benchmarks.h"

#include "consoledriver.h"
#include "historywriter.h"
#include "mariadb.h"
#include "sinkprocess.h"
#include "tables/table.h"

#include <QElapsedTimer>
#include <QHeaderView>
#include <QScrollBar>

#include <random>

namespace carillon {

namespace {

constexpr double listTarget = 300;
constexpr int manyJobs = 100'000;
constexpr qint64 manyRuns = 10'000'000;

/// The longest that the GUI thread has kept a 1 ms timer waiting.
class StallMeter
{
public:
    StallMeter()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer,
                         [this] { m_longest = std::max(m_longest, m_sinceLast.restart()); });
        m_timer.start(1ms);
        m_sinceLast.start();
    }

    double takeLongest()
    {
        m_sinceLast.restart();
        return double(std::exchange(m_longest, 0));
    }

private:
    QTimer m_timer;
    QElapsedTimer m_sinceLast;
    qint64 m_longest = 0;
};

/// As the program's own loop does, where QTest::qWait would sleep.
void letRun(Duration time, const std::function<bool()> &isDone = {})
{
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (isDone && isDone())
            loop.exit(0);
    });
    poll.start(2ms);
    QTimer::singleShot(time, &loop, [&] { loop.exit(isDone ? 1 : 0); });
    if (loop.exec() != 0)
        abandon("the console did not get there in " + formatDuration(time));
}

/// From the action until the table has taken its next rows, of which there have to be some.
double untilRows(const QString &name, const std::function<void()> &act)
{
    return millisecondsOf([&] {
        act();
        bool isUpdated = false;
        const QObject guard;
        const auto *model = static_cast<TableModel *>(Ui::find<Table>(name)->view().model());
        QObject::connect(model, &TableModel::updated, &guard, [&] { isUpdated = true; });
        letRun(1min, [&] { return isUpdated && model->rowCount() > 0; });
        Ui::find(name)->repaint();
    });
}

void timeFilters(Report &report, const QString &table, const QString &box, const QStringList &filters)
{
    for (const QString &filter : filters) {
        letRun(1500ms);
        // Pasted, since typing it would time each of its beginnings too.
        report.atMost(table + ", " + filter,
                      untilRows(table,
                                [&] {
                                    Ui::find<QLineEdit>(box)->setFocus();
                                    Ui::find<QLineEdit>(box)->selectAll();
                                    Ui::find<QLineEdit>(box)->insert(filter + u' ');
                                    Ui::press(Qt::Key_Return);
                                }),
                      listTarget, "ms");
    }
}

void timePages(Report &report, const QString &table)
{
    std::vector<double> times(60);
    std::ranges::generate(times,
                          [&] { return untilRows(table, [&] { Ui::find<Table>(table)->view().scrollToBottom(); }); });
    report.atMost(table + ", the slowest of 60 further pages", percentile(times, 1), listTarget, "ms");
}

/// None of them is due while the benchmark runs, and they have some 5,000 different schedules.
QByteArray quietJobs()
{
    const QByteArrayList zones{"UTC", "Europe/Berlin", "Asia/Shanghai", "America/New_York"};
    QByteArray file = "jobs:\n";
    std::mt19937 random(1);
    const auto number = [&](int limit) { return QByteArray::number(int(random() % limit)); };
    for (int job = 0; job < manyJobs; ++job) {
        const QByteArray schedule = job % 10 == 0
            ? QByteArray("{every: 30d}")
            : "{cron: '0 " + number(60) + ' ' + number(24) + " * * ? 2099', zone: " + zones[job % zones.size()] + '}';
        file += "- {name: task-" + number(1'000'000) + '-' + QByteArray::number(job) + ", group: team-"
            + QByteArray::number(job < 20 ? 99 : job % 99) + ", title: Report number " + number(manyJobs)
            + ", owner: owner-" + number(500) + ", handler: handler" + number(300) + ", param: " + QByteArray(200, 'p')
            + ", schedule: " + schedule + "}\n";
    }
    return file;
}

/// Thirty days of them. The group "team-99" and its jobs run rarely, and one run in 200 fails.
void writeManyRuns(const DatabaseAddress &database)
{
    HistoryWriter history(database);
    std::mt19937 random(2);
    const Instant start = SystemClock().now() - 30 * 24h;
    for (qint64 number = 0; number < manyRuns; ++number) {
        const Instant due = start + Duration(30 * 24h) * number / manyRuns;
        const RunState state = random() % 200 == 0 ? RunState::Failed
            : random() % 100'000 == 0              ? RunState::Lost
                                                   : RunState::Succeeded;
        history.add(number % 50'000 == 0 ? random() % 20 : 20 + number % (manyJobs - 20),
                    {.cause = random() % 20'000 == 0 ? Cause::Manual : Cause::Schedule,
                     .due = due,
                     .state = state,
                     .executor = "http://10.0.0.1:9999/",
                     .sentAt = due + 5ms,
                     .endedAt = due + 2s});
    }
    history.finish();
}

void timeJobs(Report &report, ConsoleDriver &console)
{
    report.atMost("jobs, first rows", untilRows("jobs", [&] { console.perform("jobsScreen"); }), listTarget, "ms");
    timePages(report, "jobs");
    timeFilters(report, "jobs", "jobFilterEdit",
                {"report 4711", "group:team-7", "is:failing", "owner:owner-42 handler:handler1", "task"});
    for (const int column : {0, 1, 5, 6, 7, 8}) {
        QHeaderView *header = Ui::find<Table>("jobs")->view().header();
        letRun(1500ms);
        report.atMost("jobs, sorted by " + header->model()->headerData(column, Qt::Horizontal).toString(),
                      untilRows("jobs", [&] { header->setSortIndicator(column, Qt::AscendingOrder); }), listTarget,
                      "ms");
    }
}

void timeRuns(Report &report, ConsoleDriver &console, const QString &rareJob)
{
    report.atMost("runs, first rows", untilRows("runs", [&] { console.perform("runsScreen"); }), listTarget, "ms");
    timePages(report, "runs");
    timeFilters(report, "runs", "runFilterEdit",
                {"is:failed from:24h", "is:lost", "group:team-99", "group:team-5 is:failed", "cause:manual",
                 "job:" + rareJob, "to:29d", "from:20d to:19d group:team-3", "5000000", "is:succeeded"});
    timePages(report, "runs");
}

qint64 ownMemory(const QByteArray &field)
{
    const QByteArray status = readFile("/proc/self/status");
    return status.sliced(status.indexOf(field + ':') + field.size() + 1).simplified().split(' ').first().toLongLong();
}

} // namespace

void benchConsoleStart(Report &report)
{
    const Deployment site;
    Variables variables = site.clientVariables();
    variables.insert({{"QT_LOGGING_RULES", "carillon.console.debug=true"}, {"QT_FORCE_STDERR_LOGGING", "1"}});
    std::vector<double> times;
    for (int start = 0; start < 5; ++start) {
        std::optional<ChildProcess> console;
        times.push_back(millisecondsOf([&] {
            console.emplace(buildPath("bin/carillon-console"), QStringList(), variables).waitForLog("the window is up");
        }));
    }
    report.atMost("from start to the painted window, slowest of 5", percentile(times, 1), 1000, "ms");
}

void benchConsoleLists(Report &report, SqlDialect database)
{
    std::optional<MariaDb> mariaDb;
    const QString url = database == SqlDialect::MySql ? mariaDb.emplace().createDatabase() : QString();
    Deployment site(url.isEmpty() ? QStringList() : QStringList{"--database", url});
    site.apply(quietJobs());
    site.admin().stop();
    writeManyRuns(url.isEmpty() ? DatabaseAddress{.name = site.path("admin/carillon.sqlite")}
                                : must(DatabaseAddress::parse(url)));
    site.startAdmin();
    const QString rareJob =
        must(outcomeOf<Job>([&](auto context, auto done) { site.api().job({3}, context, done); })).spec.fullName();

    ConsoleDriver console;
    report.atMost("overview, from signing in to its first rows", untilRows("trouble", [&] { console.connectTo(site); }),
                  listTarget, "ms");
    letRun(3s);
    StallMeter stalls;
    timeJobs(report, console);
    timeRuns(report, console, rareJob);
    report.note("timeline of 100 groups", millisecondsOf([&] {
                    console.perform("timelineScreen");
                    letRun(1min, [] { return Ui::text("timeline").startsWith("team-0\n"); });
                }),
                "ms");
    report.note("longest stall of the GUI thread", stalls.takeLongest(), "ms");
}

void benchConsoleLog(Report &report)
{
    Deployment site;
    site.addExecutor("g");
    site.apply("jobs: [{name: j, group: g, script: {source: 'echo needle; yes a line of ordinary length, as a job "
               "would print | head -c 1G; echo; echo the end'}}]");
    const RunId run = site.startRun("j", {"--wait"});
    ConsoleDriver console;
    console.connectTo(site);
    letRun(1s);
    writeFile("/proc/self/clear_refs", "5");
    const qint64 before = ownMemory("VmRSS");
    const auto growth = [&] { return double(ownMemory("VmHWM") - before) / 1024; };

    report.atMost("the tail of a 1 GiB log", millisecondsOf([&] {
                      console.window().openLink({u"127.0.0.1:%1"_s.arg(site.port()), run});
                      letRun(1min, [] { return Ui::text("log").endsWith("the end"); });
                  }),
                  1000, "ms");
    letRun(2s);
    report.atMost("growth of the console", growth(), 100, "MB");
    StallMeter stalls;
    report.note("loading and searching all of it",
                millisecondsOf([&] {
                    Ui::fill("logSearch", "needle|the end");
                    console.perform("regex");
                    const auto *count = Ui::find<QLabel>("matchCount");
                    letRun(5min, [&] { return count->text() == "2"; });
                }) / 1000,
                "s");
    report.atMost("longest stall of the GUI thread meanwhile", stalls.takeLongest(), 50, "ms");
    report.atMost("growth of the console by then", growth(), 100, "MB");
}

void benchConsoleUnderFire(Report &report)
{
    constexpr int jobs = 50'000;
    const std::array screens{"overview", "jobs", "runs", "timeline", "executors"};
    Deployment site;
    SinkProcess sink(site, jobs, 15s, "bench", 60s);
    site.apply("jobs:\n" + sinkJobs(jobs, 10));
    ConsoleDriver console;
    console.connectTo(site);
    letRun(12s);

    StallMeter stalls;
    for (const char *screen : screens) {
        QAction *show = console.action(QLatin1StringView(screen) + "Screen");
        stalls.takeLongest();
        QTimer::singleShot(0, show, &QAction::trigger);
        letRun(12s);
        report.atMost(u"longest stall of the GUI thread, opening and watching %1"_s.arg(QLatin1StringView(screen)),
                      stalls.takeLongest(), 50, "ms");
    }
    const SinkProcess::Tally tally = sink.waitForTally();
    report.atLeast("fires meanwhile", tally.fired / 60, 5000, "a second");
    report.atMost("their lateness, p99", tally.p99, 1000, "ms");
}

} // namespace carillon
