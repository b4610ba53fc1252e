#include "site.h"

#include "testing.h"

#include <QDir>

#include <ranges>
#include <span>

namespace carillon {

namespace {

constexpr int jobsOfAGroup = 200;
constexpr int jobsEdited = 30;

} // namespace

Site::Site(SqlDialect dialect, std::mt19937::result_type seed) : random(seed)
{
    if (dialect == SqlDialect::MySql)
        databaseUrl = database.emplace().createDatabase();
    daemons.emplace(flagsOfNextAdmin());
    while (database && daemons->admins().size() < 3)
        daemons->addAdmin(flagsOfNextAdmin());

    QDir().mkpath(daemons->path("starts"));
    QDir().mkpath(daemons->path("ends"));
    for (int index = 0; index < 2; ++index) {
        const quint16 port = freePort();
        const quint16 tap = executorTaps.emplace_back(port).serverPort();
        executors.push_back(&daemons->addExecutor(
            "carillon", {"--listen", u"127.0.0.1:%1"_s.arg(port), "--advertise", u"http://127.0.0.1:%1/"_s.arg(tap)}));
        stockExecutors.emplace_back(daemons->urls().join(u','), "stock", witnessed);
    }
    waitUntil([&] { return daemons->ok({"executors"}).count("online") == 4; }, "the executors");

    planJobs();
    applyAll(false);
    std::vector<PlannedJob *> edited;
    for (PlannedJob &job : std::span(jobs).first(jobsEdited))
        edited.push_back(&job);
    editor.emplace(daemons->urls(), edited, random());
}

QStringList Site::flagsOfNextAdmin()
{
    if (!database)
        return {};
    QUrl url(databaseUrl);
    url.setPort(databaseTaps.emplace_back(url.port()).serverPort());
    return {"--database", url.toString(QUrl::FullyEncoded)};
}

void Site::planJobs()
{
    // An empty file, which a limit on file sizes does not stop.
    const QString witness = ": > " + daemons->path("starts") + "/$CARILLON_RUN_ID.$1.$$.$RANDOM\n";
    const QString farewell = ": > " + daemons->path("ends") + "/$CARILLON_RUN_ID\n";
    for (int index = 0; index < 2 * jobsOfAGroup; ++index) {
        const int period = index < jobsEdited ? 1 : std::array{2, 10, 10, 30}[random() % 4];
        const int phase = int(random() % period);
        const bool isSlow = period == 2 && random() % 8 == 0;
        JobSpec spec = must(parseJobSet(u"jobs: [{name: j%1, group: g, handler: h, route: round-robin, param: '0', "
                                        "schedule: {cron: '%2/%3 * * * * ?', zone: UTC}}]"_s.arg(index)
                                            .arg(phase)
                                            .arg(period)
                                            .toUtf8()))
                           .jobs.front()
                           .spec;
        spec.group = index % 2 == 0 ? u"carillon"_s : u"stock"_s;
        spec.handler = index % 2 == 0 ? QString() : isSlow ? u"slow"_s : u"quick"_s;
        if (index % 2 == 0)
            spec.script = {Language::Shell, witness + (isSlow ? u"sleep 0.7\n"_s : QString()) + farewell};
        if (index % 20 >= 18)
            spec.grace = 2s;
        jobs.push_back({spec, period, phase});
    }
}

void Site::applyAll(bool stops)
{
    const auto set = std::make_shared<JobSet>();
    for (const PlannedJob &job : jobs)
        set->jobs.push_back({job.spec, !stops});
    const Instant asked = SystemClock().now();
    must(outcomeOf<ApplyReport>([&](auto context, auto done) { daemons->api().apply(set, context, done); }));
    const Instant acknowledged = SystemClock().now();
    for (PlannedJob &job : jobs)
        job.edits.push_back({asked, acknowledged, !stops, job.spec.param.toInt()});
}

int Site::leader()
{
    std::optional<int> found;
    const auto isReady = [](const RunningAdmin &admin) {
        const Result<HttpResponse> health = callServer(admin.url(), {.method = "GET", .target = "healthz"});
        return health && health->status == 200;
    };
    waitUntil([&] { return std::ranges::all_of(daemons->admins(), isReady) && (found = daemons->leader()); },
              "a leader among ready admins", 60s);
    return *found;
}

Duration Site::between(Duration shortest, Duration longest)
{
    return shortest + Duration(random() % (longest - shortest).count());
}

std::vector<Run> Site::history(const RunStates &states)
{
    std::vector<Run> runs;
    RunQuery query{.states = states, .limit = largestPage};
    do {
        Page<Run> page =
            must(outcomeOf<Page<Run>>([&](auto context, auto done) { daemons->api().runs(query, context, done); }));
        runs.append_range(std::views::as_rvalue(page.items));
        query.cursor = page.next;
    } while (!query.cursor.isEmpty());
    return runs;
}

void Site::windDown(bool waitsForDeadlines)
{
    editor->finish();
    for (const PlannedJob &job : std::span(jobs).first(jobsEdited)) {
        const JobQuery query{.filter = {.group = job.spec.group, .name = job.spec.name}};
        const Job stored = must(outcomeOf<Page<Job>>([&](auto context, auto done) {
                               daemons->api().jobs(query, context, done);
                           })).items.at(0);
        if (stored.enabled != job.edits.back().enabled || stored.spec.param.toInt() != job.edits.back().param)
            abandon("the last edit of " + job.spec.fullName() + " is lost");
    }
    applyAll(true);

    const auto awaitsDeadline = [&](const Run &run) {
        return !waitsForDeadlines && run.jobName.startsWith("stock/"_L1) && run.state == RunState::Pending && run.sentAt
            && SystemClock().now() - *run.sentAt > 4s;
    };
    std::vector<Run> open;
    const auto isQuiet = [&] {
        QTest::qWait(200);
        open = history(openStates);
        return std::ranges::all_of(open, awaitsDeadline)
            && std::ranges::all_of(stockExecutors, &QueueingExecutor::hasReportedAll);
    };
    if (!QTest::qWaitFor(isQuiet, 150'000))
        abandon("runs stay open, such as " + (open.empty() ? QString() : QString::fromUtf8(toJson(open.back()))));
}

Findings Site::compareAccounts()
{
    const std::vector<Run> runs = history();
    Witnessed all = witnessed;
    for (const QString &name : QDir(daemons->path("starts")).entryList(QDir::Files, QDir::Unsorted)) {
        const QString run = name.section(u'.', 0, 0);
        const QDateTime end = QFileInfo(daemons->path("ends/" + run)).lastModified();
        // A script can outlive its executor for a moment.
        const auto isNear = [at = fromEpochMs(end.toMSecsSinceEpoch())](Instant kill) {
            return at > kill - 300ms && at < kill + 2s;
        };
        all.starts.push_back({{run.toLongLong()},
                              name.section(u'.', 1, 1).toInt(),
                              false,
                              end.isValid() && std::ranges::none_of(executorKills, isNear)});
    }
    return carillon::compareAccounts(jobs, all, runs);
}

} // namespace carillon
