#include "accountstore.h"
#include "auditstore.h"
#include "feedstore.h"
#include "jobstore.h"
#include "mariadb.h"
#include "migrations.h"
#include "runstore.h"
#include "statestore.h"
#include "testing.h"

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
    m_database = std::make_unique<Database>(m_address, Database::Role::Scheduler);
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
    QVERIFY(!commit({.groups = {&group}, .newRuns = {&twin}, .totals = {{noon, {1}, RunState::Failed, 1}}}));
    QVERIFY(must(RunStore(*m_database).totals({noon, noon + 1h}, all)).items.empty());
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
    QCOMPARE(idsOf(must(RunStore(*m_database).page({.fire = RunId{2}}, all)).items), "3 2");
}

void StoreTest::pagesThroughAJobsRunsAcrossGapsInTheIds()
{
    addJobs({makeJob(2, "g", "b")});
    std::vector<Run> runs;
    for (const qint64 id : {1LL, 2LL, 65'535LL, 65'536LL, 70'000LL, 20'000'000LL, 9'000'000'000LL, 9'000'000'001LL})
        runs.push_back(makeRun(id, id % 70'000 == 0 || id == 2 ? 2 : 1));
    runs[2].state = RunState::Failed;
    must(commit({.newRuns = pointersTo(runs)}));

    RunStore store(*m_database);
    QStringList pages;
    RunQuery query{.job = JobId{1}, .limit = 2};
    do {
        const Page<Run> page = must(store.page(query, all));
        pages.append(idsOf(page.items));
        query.cursor = page.next;
    } while (!query.cursor.isEmpty());
    QCOMPARE(pages, (QStringList{"9000000001 9000000000", "20000000 65536", "65535 1"}));
    QCOMPARE(idsOf(must(store.page({.state = RunState::Failed}, all)).items), "65535");
    QCOMPARE(idsOf(must(store.page({.job = JobId{2}, .state = RunState::Pending}, all)).items), "70000 2");
    QCOMPARE(idsOf(must(store.page({.ids = must(IdSet::parse("2,60000-66000"))}, all)).items), "65536 65535 2");
    VERIFY_CONTAINS(problemOf(store.page({.limit = 5000}, all)), "limit: must be from 1 to 1000");
}

void StoreTest::findsJobsByExactNameAndByLiteralText()
{
    addJobs({makeJob(2, "g", "A"), makeJob(3, "g2", "a", u"100% Größe"_s), makeJob(4, "g", "z", awkwardText)});
    const auto found = [&](const JobQuery &query) {
        return idsOf(must(JobStore(*m_database).page(query, all, noon)).items);
    };
    QCOMPARE(found({}), "2 1 4 3");
    QCOMPARE(found({.group = "g", .cursor = "g/A", .limit = 1}), "1");
    QCOMPARE(found({.cursor = "g/a"}), "4 3");
    QCOMPARE(found({.name = "a"}), "1 3");
    QCOMPARE(found({.group = "g", .name = "A"}), "2");
    QCOMPARE(found({.search = u"0% GRÖ"_s}), "3");
    QCOMPARE(found({.search = "_"}), "");
    QCOMPARE(found({.search = "'; drop"}), "4");
    QCOMPARE(*must(JobStore(*m_database).find({1}, all, noon + 15s)).nextFire, noon + 20s);
}

void StoreTest::addsUpTotals()
{
    must(commit({.totals = {{noon, {1}, RunState::Lost, 2}, {noon, {1}, RunState::Succeeded, 5}}}));
    must(commit({.totals = {{noon, {1}, RunState::Lost, -2}, {noon, {1}, RunState::Succeeded, 2}}}));
    QVERIFY(must(RunStore(*m_database).totals({noon, noon + 1h}, all)).items
            == (std::vector{RunTotal{noon, {1}, RunState::Succeeded, 7}}));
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

QTEST_GUILESS_MAIN(StoreTest)
#include "tst_store.moc"
