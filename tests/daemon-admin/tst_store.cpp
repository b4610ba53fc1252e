#include "accountstore.h"
#include "auditstore.h"
#include "feedstore.h"
#include "jobsearch.h"
#include "mariadb.h"
#include "migrations.h"
#include "runsearch.h"
#include "statestore.h"
#include "testing.h"
#include "totalsstore.h"

#include <random>

#include <ranges>

using namespace carillon;

namespace {

const Rights all = Rights::all();
const Instant noon = fromEpochMs(1'800'000'000'000);
const QString awkwardText = u"'; DROP TABLE runs; -- \\ ? :name %1 \"中文\" 😀 \n\t"_s;

JobRecord makeJob(qint64 id, const QString &group, const QString &name, const QString &title = {})
{
    const JobSpec spec{.name = name,
                       .group = group,
                       .title = title,
                       .schedule = EverySchedule{10s},
                       .handler = "h",
                       .param = awkwardText};
    return {.id = {id},
            .group = {1},
            .revision = std::make_shared<const JobRevision>(JobRevision{1, noon, noon, "first", spec}),
            .version = 1,
            .enabled = true,
            .accountedUntil = noon,
            .anchor = noon};
}

Run makeRun(qint64 id, qint64 job = 1)
{
    return {.id = {id},
            .fire = {id},
            .flow = {id},
            .job = {job},
            .jobName = "g/a",
            .group = {1},
            .revision = 1,
            .due = noon + Duration(id)};
}

template<class T>
std::vector<const T *> pointersTo(const std::vector<T> &items)
{
    std::vector<const T *> pointers;
    std::ranges::transform(items, std::back_inserter(pointers), [](const T &item) { return &item; });
    return pointers;
}

RollUp rollUpOf(const std::vector<Run> &runs, qint64 sign = 1)
{
    RollUp totals;
    for (const Run &run : runs) {
        if (!isOpen(run.state))
            totals.count(run, sign);
    }
    return totals;
}

template<class T>
QString idsOf(const std::vector<T> &items)
{
    QStringList ids;
    for (const T &item : items)
        ids.append(item.id.text());
    return ids.join(u' ');
}

} // namespace

/// Every test runs on both databases.
class StoreTest : public QObject
{
    Q_OBJECT

    Result<> commit(const WriteSet &writes)
    {
        Control next = m_control;
        ++next.lastChange;
        Result<> committed =
            StateStore(*m_database).commit(next, writes, {next.lastChange, writes.feedEntry().parts}, noon);
        if (committed)
            m_control = next;
        return committed;
    }

    void addJobs(const std::vector<JobRecord> &jobs)
    {
        WriteSet writes{.newJobs = pointersTo(jobs)};
        for (const JobRecord &job : jobs)
            writes.newRevisions.emplace_back(job.id, job.revision);
        must(commit(writes));
    }

    MariaDb m_mariaDb;
    QTemporaryDir m_folder;
    DatabaseAddress m_address;
    std::unique_ptr<Database> m_database;
    Control m_control;

private slots:
    void initTestCase_data();
    void init();
    void migratesOnceAndRefusesANewerFormatUntouched();
    void refusesAnotherProgramsDatabase();
    void keepsDurabilityOn();
    void givesBackEveryFieldOfARun();
    void storesTheLargestBatchOfMessagesAndTheLargestScript();
    void refusesToStoreAFireTwiceAndRollsTheRestBack();
    void fencesOutAnEarlierEpoch();
    void loadsAllThatTheSchedulerNeeds();
    void pagesThroughAJobsRunsAcrossGapsInTheIds();
    void findsJobsByExactNameAndByLiteralText();
    void addsUpTotals();
    void replaysTheFeedOrSaysThatItCannot();
    void keepsAccountsAndTheAuditThroughAWriteFromOutside();
    void findsTheSameRunsAsAPlainFilterWould();
    void sortsCountsAndForecastsJobs();
};

void StoreTest::initTestCase_data()
{
    QTest::addColumn<bool>("isMySql");
    QTest::newRow("SQLite") << false;
    QTest::newRow("MariaDB") << true;
}

void StoreTest::init()
{
    QFETCH_GLOBAL(bool, isMySql);
    m_address = isMySql ? must(DatabaseAddress::parse(m_mariaDb.createDatabase()))
                        : DatabaseAddress{.name = m_folder.filePath(QString::fromLatin1(QTest::currentTestFunction()))};
    m_database = std::make_unique<Database>(m_address, Database::Role::Writer);
    must(migrate(*m_database));
    m_control = must(StateStore(*m_database).takeOver()).control;
    addJobs({makeJob(1, "g", "a")});
}

void StoreTest::migratesOnceAndRefusesANewerFormatUntouched()
{
    must(migrate(*m_database));
    must(m_database->execute("INSERT INTO carillon_schema VALUES (99)"));
    must(m_database->execute("DROP TABLE run_totals"));
    VERIFY_CONTAINS(problemOf(migrate(*m_database)), "a newer Carillon made it (format 99");
    QVERIFY(!m_database->selectNumber("SELECT COUNT(*) FROM run_totals"));
    QCOMPARE(must(JobStore(*m_database).all()).size(), 1U);
}

void StoreTest::refusesAnotherProgramsDatabase()
{
    must(m_database->execute("DROP TABLE carillon_schema"));
    VERIFY_CONTAINS(problemOf(migrate(*m_database)), "another program's tables");
}

void StoreTest::keepsDurabilityOn()
{
    const QString setting = m_database->either("PRAGMA synchronous", "SELECT 2 * @@innodb_flush_log_at_trx_commit");
    QCOMPARE(*must(m_database->selectNumber(setting)), 2);
}

void StoreTest::givesBackEveryFieldOfARun()
{
    std::vector<Run> runs;
    for (qint64 id = 1; id <= 600; ++id)
        runs.push_back(makeRun(id));
    Run &full = runs[300];
    full.flow = {7};
    full.parent = RunId{8};
    full.cause = Cause::Parent;
    full.param = QString();
    full.chosenExecutor = "http://c/";
    full.shard = 2;
    full.attempt = 3;
    must(commit({.newRuns = pointersTo(runs)}));
    QVERIFY(must(RunStore(*m_database).findAll(must(IdSet::parse("1-600")))) == runs);

    for (Run &run : runs) {
        run.executor = "http://" + run.id.text();
        run.sentAt = run.startedAt = run.endedAt = run.waitUntil = run.lastDue = noon + run.id.value * 1s;
        run.state = RunState(run.id.value % 9);
        run.outcome = RunState::Lost;
        run.reason = run.killReason = Reason::Replaced;
        run.progress = int(run.id.value % 100);
        run.dueCount = 5'000'000'000;
        run.shards = 4;
        run.executorStart = "j.1";
        run.message = run.id.value % 2 ? awkwardText + QChar::Null + run.id.text() : QString();
    }
    must(commit({.movedRuns = pointersTo(runs)}));
    QVERIFY(must(RunStore(*m_database).findAll(must(IdSet::parse("1-600")))) == runs);
}

void StoreTest::storesTheLargestBatchOfMessagesAndTheLargestScript()
{
    std::vector<Run> runs;
    for (qint64 id = 1; id <= 500; ++id)
        runs.push_back(makeRun(id));
    must(commit({.newRuns = pointersTo(runs)}));
    for (Run &run : runs)
        run.message = run.id.text() + QString(14'990, u'中');
    must(commit({.advancedRuns = pointersTo(runs)}));
    QCOMPARE(must(RunStore(*m_database).find({500}, all)).message, runs.back().message);

    JobRecord job = makeJob(2, "g", "large");
    JobRevision revision = *job.revision;
    revision.spec.script = Script{Language::Shell, QString(2 << 20, u'"')};
    job.revision = std::make_shared<const JobRevision>(revision);
    addJobs({job});
    QVERIFY(must(JobStore(*m_database).revision({2}, 1)) == revision);
}

void StoreTest::refusesToStoreAFireTwiceAndRollsTheRestBack()
{
    const Run first = makeRun(1);
    Run twin = makeRun(2);
    twin.due = first.due;
    const GroupRecord group{{1}, {"g"}, 1};
    must(commit({.newRuns = {&first}}));
    QVERIFY(!commit(
        {.groups = {&group}, .newRuns = {&twin}, .totals = rollUpOf({{.due = noon - 1h, .state = RunState::Failed}})}));
    QVERIFY(must(TotalsStore(*m_database).totals({noon - 1h, noon}, all)).items.empty());
    const Snapshot snapshot = must(StateStore(*m_database).takeOver());
    QVERIFY(snapshot.groups.empty());
    QCOMPARE(snapshot.control.lastChange, m_control.lastChange);
}

void StoreTest::fencesOutAnEarlierEpoch()
{
    must(StateStore(*m_database).takeOver());
    VERIFY_CONTAINS(problemOf(commit({})), "another admin has written to it");
    QVERIFY(!StateStore(*m_database).confirm(m_control));
}

void StoreTest::loadsAllThatTheSchedulerNeeds()
{
    const GroupRecord group{{1}, {"g", awkwardText, {"http://b/", "http://a/"}}, 3};
    const ExecutorRecord executor{{1}, "http://a/", true, true, noon, ExecutorDetails{"j.1", "1", {"h"}}};
    const ExecutorRecord leaver{{1}, "http://A/"};
    JobRecord edited = makeJob(1, "g", "a", "edited");
    edited.revision = std::make_shared<const JobRevision>(JobRevision{2, noon, noon, {}, edited.revision->spec});
    edited.anchor.reset();
    std::vector<Run> runs{makeRun(1), makeRun(2), makeRun(3)};
    runs[0].state = runs[1].state = RunState::Failed;
    runs[2].fire = {2};
    runs[2].due = runs[1].due;
    runs[2].attempt = 2;
    m_control.position = {noon, {1}};
    m_control.lastRun = {3};
    must(commit({.groups = {&group},
                 .executors = {&executor, &leaver},
                 .changedJobs = {&edited},
                 .newRevisions = {{edited.id, edited.revision}},
                 .newRuns = pointersTo(runs)}));
    must(commit({.groups = {&group}, .executors = {&executor}, .removedExecutors = {leaver}}));

    const Snapshot snapshot = must(StateStore(*m_database).takeOver());
    ++m_control.epoch;
    QVERIFY(snapshot.control == m_control);
    QVERIFY(snapshot.groups == std::vector{group});
    QVERIFY(snapshot.executors == std::vector{executor});
    QVERIFY(*snapshot.jobs.at(0).revision == *edited.revision && !snapshot.jobs[0].anchor);
    QCOMPARE(idsOf(snapshot.runsOfOpenFires), "2 3");
    QCOMPARE(snapshot.olderRevisions.at({{1}, 1})->note, "first");
    QCOMPARE(idsOf(must(RunSearch(*m_database, all).page({.fire = RunId{2}})).items), "3 2");
}

void StoreTest::pagesThroughAJobsRunsAcrossGapsInTheIds()
{
    addJobs({makeJob(2, "g", "b")});
    std::vector<Run> runs;
    for (const qint64 id : {1LL, 2LL, 65'535LL, 65'536LL, 70'000LL, 20'000'000LL, 9'000'000'000LL, 9'000'000'001LL})
        runs.push_back(makeRun(id, id % 70'000 == 0 || id == 2 ? 2 : 1));
    runs[2].state = RunState::Failed;
    must(commit({.newRuns = pointersTo(runs), .totals = rollUpOf(runs)}));

    RunSearch store(*m_database, all);
    QStringList pages;
    RunQuery query{.job = JobId{1}, .limit = 2};
    do {
        const Page<Run> page = must(store.page(query));
        pages.append(idsOf(page.items));
        query.cursor = page.next;
    } while (!query.cursor.isEmpty());
    QCOMPARE(pages, (QStringList{"9000000001 9000000000", "20000000 65536", "65535 1"}));
    QCOMPARE(idsOf(must(store.page({.states = {RunState::Failed}})).items), "65535");
    QCOMPARE(idsOf(must(store.page({.job = JobId{2}, .states = {RunState::Pending}})).items), "70000 2");
    QCOMPARE(idsOf(must(store.page({.ids = must(IdSet::parse("2,60000-66000"))})).items), "65536 65535 2");
    VERIFY_CONTAINS(problemOf(store.page({.limit = 5000})), "limit: must be from 1 to 1000");
}

void StoreTest::findsJobsByExactNameAndByLiteralText()
{
    addJobs({makeJob(2, "g", "A"), makeJob(3, "g2", "a", u"100% Größe"_s), makeJob(4, "g", "z", awkwardText)});
    JobSearch search(*m_database, all, noon + 15s);
    const auto found = [&](const JobFilter &filter) { return idsOf(must(search.page({filter})).items); };
    QCOMPARE(found({}), "2 1 4 3");
    QCOMPARE(found({.group = "g"}), "2 1 4");
    QCOMPARE(found({.name = "a"}), "1 3");
    QCOMPARE(found({.group = "g", .name = "A"}), "2");
    QCOMPARE(found({.search = u"GRÖ 0%"_s}), "3");
    QCOMPARE(found({.search = "_"}), "");
    QCOMPARE(found({.search = "'; drop"}), "4");
    QCOMPARE(*must(search.find({1})).nextFire, noon + 20s);
}

void StoreTest::addsUpTotals()
{
    Run late = makeRun(1);
    late.sentAt = late.due + 300ms;
    late.state = RunState::Lost;
    must(commit({.totals = rollUpOf({late})}));
    must(commit({.totals = rollUpOf({late}, -1)}));
    late.state = RunState::Succeeded;
    Run prompt = late;
    prompt.due += 30min;
    prompt.sentAt = prompt.due + 100ms;
    const Run open = makeRun(3);
    must(commit({.totals = rollUpOf({late})}));
    must(commit({.newRuns = {&open}, .totals = rollUpOf({prompt})}));

    TotalsStore store(*m_database);
    const RunTotal pending{noon, {1}, RunState::Pending, 1};
    QVERIFY(must(store.totals({noon, noon + 1h}, all)).items
            == (std::vector{pending, RunTotal{noon, {1}, RunState::Succeeded, 2, 2, 200ms, 300ms}}));
    QVERIFY(must(store.totals({noon + 1min, noon + 1h, 10min, false}, all)).items
            == (std::vector{RunTotal{noon + 21min, {}, RunState::Succeeded, 1, 1, 100ms, 100ms}}));
    VERIFY_CONTAINS(problemOf(store.totals({noon, noon + 240h, 1min}, all)), "the limit is 2000 steps");
}

void StoreTest::replaysTheFeedOrSaysThatItCannot()
{
    const std::vector<Run> runs{makeRun(1), makeRun(2), makeRun(3)};
    must(commit({.newRuns = {runs.data(), &runs[1]}, .jobsThatLeft = {{{2}, {4}}}}));
    must(commit({.newRuns = {&runs[2]}}));
    FeedStore feed(*m_database);
    QCOMPARE(toJson(must(feed.between(1, 3))->seenWith(all)), R"({"number":3,"jobs":"4","runs":"1-3"})");
    QCOMPARE(toJson(must(feed.between(1, 3))->seenWith({.groups = {{{2}}}})), R"({"number":3,"jobs":"4"})");
    QVERIFY(must(feed.between(3, 3)).has_value());
    QVERIFY(!must(feed.between(-5, 3)) && !must(feed.between(9, 3)));
}

void StoreTest::keepsAccountsAndTheAuditThroughAWriteFromOutside()
{
    const UserRecord user{{{1}, awkwardText.left(60), {true, {{"g", Role::Editor}}}, 2}, "hash"};
    const TokenRecord token{
        {{7}, {}, "ci", false, {Role::Viewer, {"g"}}, noon, "::1", noon + 1h, noon + 1s}, user.id, "digest"};
    const AuditEntry entry{{1},   noon,   user.name,           "ci", "::1", AuditAction::JobUpdated, "g", JobId{1},
                           "g/a", {"{}"}, {toJson(user.roles)}};
    must(StateStore(*m_database)
             .interject(
                 [&](Control &, WriteSet &writes) {
                     writes = {.users = {user, {{{2}, "gone"}}},
                               .tokens = {token},
                               .auditEntries = {entry, {.user = "other"}}};
                     return Result<>();
                 },
                 noon));
    QCOMPARE(commit({}).error().code, ErrorCode::Conflict);
    m_control = must(StateStore(*m_database).takeOver()).control;
    must(commit({.removedUsers = {{2}}}));

    const Snapshot snapshot = must(StateStore(*m_database).takeOver());
    QVERIFY(snapshot.users == std::vector{user} && snapshot.users[0].passwordHash == "hash");
    QVERIFY(snapshot.tokens == std::vector{token} && snapshot.tokens[0].hash == "digest");
    AuditStore audit(*m_database);
    QCOMPARE(idsOf(must(audit.page({})).items), "2 1");
    QVERIFY(must(audit.page({.user = user.name, .group = "g", .job = JobId{1}, .action = entry.action})).items
            == std::vector{entry});
}

void StoreTest::findsTheSameRunsAsAPlainFilterWould()
{
    std::mt19937 random(3);
    std::vector<Run> runs;
    for (qint64 id = 1; id <= 900; ++id) {
        Run &run = runs.emplace_back(makeRun(id * 500, 1 + qint64(random() % 2)));
        run.group = {1 + qint64(random() % 3)};
        run.state = RunState(random() % 9);
        run.cause = std::array{Cause::Schedule, Cause::Manual, Cause::Rerun}[random() % 3];
        run.due = noon + 17s * (run.cause == Cause::Rerun ? qint64(random() % id) : id);
    }
    const GroupRecord group{{2}, {"two"}, 1};
    must(commit({.groups = {&group}, .newRuns = pointersTo(runs), .totals = rollUpOf(runs)}));

    for (int round = 0; round < 80; ++round) {
        const auto maybe = [&](auto value) { return random() % 3 == 0 ? std::optional(value) : std::nullopt; };
        const Rights rights = maybe(Rights{.groups = {{{2}}, {{3}}}}).value_or(all);
        RunQuery query{.job = maybe(JobId{1}),
                       .group = maybe(u"two"_s).value_or(QString()),
                       .states = maybe(RunStates{RunState(random() % 9), RunState(random() % 9)}).value_or(RunStates()),
                       .cause = maybe(Cause::Rerun),
                       .from = maybe(noon + 1s * qint64(random() % 8000)),
                       .to = maybe(noon + 1s * qint64(4000 + random() % 12'000)),
                       .limit = 60};
        std::vector<Run> expected;
        std::ranges::copy_if(runs | std::views::reverse, std::back_inserter(expected), [&](const Run &run) {
            return rights.allows(Role::Viewer, run.group) && run.job == query.job.value_or(run.job)
                && (query.group.isEmpty() || run.group == group.id) && run.cause == query.cause.value_or(run.cause)
                && (query.states.isEmpty() || query.states.contains(run.state))
                && run.due >= query.from.value_or(Instant::min()) && run.due < query.to.value_or(Instant::max());
        });
        std::vector<Run> found;
        do {
            const Page<Run> page = must(RunSearch(*m_database, rights).page(query));
            found.append_range(page.items);
            query.cursor = page.next;
        } while (!query.cursor.isEmpty());
        QCOMPARE(idsOf(found), idsOf(expected));
    }
}

void StoreTest::sortsCountsAndForecastsJobs()
{
    const auto job = [](qint64 id, const QString &owner, const Schedule &schedule) {
        JobRecord record = makeJob(id, "g", QString::number(9 - id));
        JobRevision revision = *record.revision;
        revision.spec.owner = owner;
        revision.spec.schedule = schedule;
        record.revision = std::make_shared<const JobRevision>(revision);
        return record;
    };
    std::vector jobs{job(2, "Lin", EverySchedule{3s}), job(3, "ada:1", must(CronSchedule::parse("0 0/20 * * * ?", {}))),
                     job(4, "lin", EverySchedule{1s}), job(5, "", ManualSchedule())};
    jobs[1].trouble = {RunState::Missed, noon};
    jobs[2].enabled = false;
    jobs[3].trouble = {RunState::Lost, noon + 1s};
    addJobs(jobs);
    Run running = makeRun(1, 2);
    running.state = RunState::Running;
    must(commit({.newRuns = {&running}}));

    JobSearch search(*m_database, all, noon);
    const auto walk = [&](JobQuery query) {
        QStringList pages;
        for (query.limit = 2; pages.isEmpty() || !query.cursor.isEmpty();) {
            const Page<Job> page = must(search.page(query));
            pages.append(idsOf(page.items));
            query.cursor = page.next;
        }
        return pages.join(u' ');
    };
    QCOMPARE(walk({}), "5 4 3 2 1");
    QCOMPARE(walk({.order = JobOrder::Owner}), "1 5 3 2 4");
    QCOMPARE(walk({.order = JobOrder::Owner, .isReversed = true}), "4 2 3 5 1");
    QCOMPARE(walk({.order = JobOrder::NextFire}), "2 1 3 4 5");
    QCOMPARE(walk({.order = JobOrder::NextFire, .isReversed = true}), "5 4 3 1 2");
    QCOMPARE(walk({.order = JobOrder::Trouble}), "5 3 1 2 4");
    QCOMPARE(walk({{.owner = "LI", .state = JobState::On}}), "2");
    QCOMPARE(walk({{.state = JobState::Running}}), "2");
    QVERIFY(must(search.counts({})).items == (std::vector{JobCounts{{1}, 5, 4, 1, 1, 1}}));
    QVERIFY(must(search.forecast({noon + 1h, noon + 2h, 30min})).items
            == (std::vector<RunTotal>{{noon + 1h, {1}, RunState::Pending, 180 + 600 + 2},
                                      {noon + 90min, {1}, RunState::Pending, 180 + 600 + 1}}));
    QVERIFY(must(RunSearch(*m_database, all).recentFires({IdSet::of({2, 3})})).items
            == (std::vector<RecentFires>{{{2}, {RunState::Running}}, {{3}}}));
}

QTEST_GUILESS_MAIN(StoreTest)
#include "tst_store.moc"
