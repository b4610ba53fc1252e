#include "deployment.h"

using namespace carillon;

/// Export, previews, groups and the clean-up, through the command line.
class HousekeepingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Deployment> m_site;

private slots:
    void init();
    void exportsAFileThatAppliesBackWithNoChange();
    void previewsAFileAndRefusesItOnceThatIsOutdated();
    void managesAGroupAndDeletesItOnlyWhenUnused();
    void cleansUpAfterCountingAndKeepsOpenFiresAndTotals();
    void showsLineByLineWhatAFileWouldChange();
    void prunesOnlyTheFilesGroupsAndWholeOrNotAtAll();
};

void HousekeepingTest::init()
{
    m_site = std::make_unique<Deployment>();
}

void HousekeepingTest::exportsAFileThatAppliesBackWithNoChange()
{
    JobSet set{.groups = {{"no", u"Größe: 1"_s, {"http://a:1/"}}}};
    const QStringList awkward{
        "null",         "~",          "007",     " a ",   "! grep x", "a: b # c", "*x",
        "x\n",          "x\n\n\n",    "\n x\ny", "a \nb", "\tx\n",    "a\rb",     u"a\u0085b\u2028c\n\ufeff\x7f"_s,
        u"中文 😀\n"_s, "---\n...\n", "'\"\\"};
    for (const QString &text : awkward) {
        set.jobs.push_back({{.name = QString::number(set.jobs.size()),
                             .group = "no",
                             .schedule = EverySchedule{24h},
                             .script = Script{Language::Shell, text},
                             .param = text,
                             .env = {{"Y", text}, {"EMPTY", ""}}},
                            set.jobs.size() % 2 == 0});
    }
    must(outcomeOf<ApplyReport>(
        [&](auto context, auto done) { m_site->api().apply(std::make_shared<JobSet>(set), context, done); }));

    const QByteArray file = m_site->ok({"export"});
    QVERIFY2(file.startsWith("groups:\n- name: \"no\"\n") && file.contains("source: |\n"), file.constData());
    QCOMPARE(m_site->ok({"apply", "-"}, file),
             "Jobs: 0 created, 0 updated, 17 unchanged\nGroups: 0 created, 0 updated, 1 unchanged\n");
    QCOMPARE(must(parseJobSet(m_site->ok({"export", "--state", "off"}))).jobs.size(), 8U);
}

void HousekeepingTest::previewsAFileAndRefusesItOnceThatIsOutdated()
{
    m_site->apply("jobs: [{name: a, group: g, handler: h}, {name: b, group: g, handler: h}]");
    const QByteArray file =
        "jobs: [{name: a, group: g, handler: h}, {name: b, group: g, handler: i}, {name: c, group: n, handler: h}]";
    QCOMPARE(m_site->ok({"apply", "-", "--dry-run"}, file),
             "Would update g/b\nWould create n\nWould create n/c\n"
             "Jobs: 1 created, 1 updated, 1 unchanged\nGroups: 1 created, 0 updated, 0 unchanged\n");
    QVERIFY(!m_site->ok({"jobs"}).contains("n/c"));

    JobSet set = must(parseJobSet(file));
    const auto apply = [&] {
        return outcomeOf<ApplyReport>(
            [&](auto context, auto done) { m_site->api().apply(std::make_shared<JobSet>(set), context, done); });
    };
    const auto preview = [&] {
        return must(outcomeOf<ApplyPreview>([&](auto context, auto done) {
            m_site->api().previewApply(std::make_shared<JobSet>(set), context, done);
        }));
    };
    set.basis = preview().basis;
    m_site->ok({"stop", "a"});
    VERIFY_CONTAINS(problemOf(apply()), "has been changed since the preview");
    set.basis = preview().basis;
    QVERIFY(must(apply()).jobs == (ApplyTally{1, 1, 1}));
    const auto namesake =
        outcomeOf<Job>([&](auto context, auto done) { m_site->api().createJob({set.jobs[0]}, context, done); });
    QCOMPARE(problemOf(namesake), "name: there is already a job \"g/a\"");
}

void HousekeepingTest::managesAGroupAndDeletesItOnlyWhenUnused()
{
    m_site->ok({"group", "add", "g", "--title", "First", "--address", "http://127.0.0.1:1/"});
    VERIFY_CONTAINS(m_site->cli({"group", "add", "g"}).errors, "there is already a group");
    m_site->ok({"group", "set", "g", "--registered"});
    QVERIFY(m_site->ok({"executors", "--json"}).contains(R"("title":"First","addresses":[],"version":2)"));
    const auto stale = outcomeOf<Group>(
        [&](auto context, auto done) { m_site->api().updateGroup({1}, {.version = 1}, context, done); });
    QCOMPARE(stale.error().code, ErrorCode::Conflict);

    const QString token = m_site->addUser("ada", {"g=editor"});
    const QString scoped = QString::fromUtf8(m_site->ok({"token", "create", "ci", "--group", "g"})).trimmed();
    RunningExecutor &executor = m_site->addExecutor("g");
    m_site->apply("jobs: [{name: a, group: g, script: {source: 'true'}}]");
    const RunId run = m_site->startRun("a", {"--wait"});
    VERIFY_CONTAINS(m_site->cli({"group", "delete", "g"}).errors, "g: has jobs: a");
    m_site->ok({"delete", "a"});
    VERIFY_CONTAINS(m_site->cli({"group", "delete", "g"}).errors, "has the executor " + executor.address);
    executor.process->stop();
    m_site->ok({"group", "delete", "g"});

    m_site->admin().crash();
    m_site->startAdmin();
    QCOMPARE(m_site->run(run).state, RunState::Succeeded);
    VERIFY_CONTAINS(m_site->cli({"logs", run.text()}).errors, "no longer registered");
    m_site->apply("jobs: [{name: a, group: g, handler: h}]");
    QCOMPARE(m_site->ok({"jobs", "--json", "--token", token}), "[]\n");
    QVERIFY(m_site->cli({"jobs", "--token", scoped}).exitCode != 0);
}

void HousekeepingTest::cleansUpAfterCountingAndKeepsOpenFiresAndTotals()
{
    m_site->addExecutor("g");
    m_site->apply(
        "jobs: [{name: a, group: g, script: {source: 'true'}}, {name: slow, group: g, script: {source: sleep 600}}]");
    m_site->waitForState(m_site->startRun("slow"), RunState::Running);
    for (int run = 0; run < 4; ++run)
        m_site->startRun("a", {"--wait"});

    QCOMPARE(m_site->ok({"clean", "--before", "1d", "--json"}), "{\"runs\":0}\n");
    QCOMPARE(m_site->ok({"clean", "a", "--keep", "1", "--json"}), "{\"runs\":3}\n");
    QCOMPARE(m_site->runsOf("a").size(), 4U);
    QCOMPARE(m_site->ok({"clean", "a", "--keep", "1", "--yes"}), "Runs removed: 3\n");
    QCOMPARE(m_site->runsOf("a").at(0).id.value, 5);
    QCOMPARE(m_site->ok({"clean", "--group", "g", "--keep", "0", "--yes"}), "Runs removed: 1\n");
    QCOMPARE(statesOf(m_site->runsOf("slow")), "running");
    QCOMPARE(m_site->ok({"audit", "--action", "history-cleaned"}).count("history-cleaned"), 2);
    QVERIFY(m_site->ok({"totals", "--step", "2d", "--json"}).contains(R"("state":"succeeded","count":4)"));
    QCOMPARE(m_site->cli({"clean"}).exitCode, 2);
    VERIFY_CONTAINS(m_site->cli({"clean", "--group", "", "--keep", "0", "--yes"}).errors, "there is no group");
}

void HousekeepingTest::showsLineByLineWhatAFileWouldChange()
{
    m_site->apply(R"(jobs: [{name: a, group: g, script: {source: "1\n2\n3\n4\n5\n6\n7\n8\n\t9\n"}}])");
    QCOMPARE(m_site->ok({"diff", "-", "--check"}, m_site->ok({"export"})), "Jobs: 0 created, 0 updated, 1 unchanged\n");
    const QByteArray file = R"(jobs: [{name: a, group: g, script: {source: "one\n2\n3\n4\n5\n6\n7\n8\n\t9\e[2J\n"}}])";
    QCOMPARE(m_site->ok({"diff", "-"}, file),
             "--- g/a\n+++ g/a\n@@\n-1\n+one\n 2\n 3\n 4\n@@\n 6\n 7\n 8\n-\t9\n+\t9 [2J\n \n ---\n backoff: 2s\n"
             "Jobs: 0 created, 1 updated, 0 unchanged\n");
    QCOMPARE(m_site->cli({"diff", "-", "--check"}, file).exitCode, 1);
}

void HousekeepingTest::prunesOnlyTheFilesGroupsAndWholeOrNotAtAll()
{
    m_site->addExecutor("g", {"--stop-timeout", "0s"});
    m_site->apply(R"(
jobs:
- {name: kept, group: g, handler: h, children: [old]}
- {name: old, group: g, handler: h, children: [older]}
- {name: older, group: g, script: {source: sleep 60}}
- {name: other, group: elsewhere, handler: h}
)");
    const QByteArray before = m_site->ok({"export"});
    const QByteArray file = "jobs: [{name: kept, group: g, handler: h}, {name: new, group: g, handler: h}]";
    VERIFY_CONTAINS(
        m_site->cli({"apply", "-", "--prune"}, "jobs: [{name: kept, group: g, handler: h, children: [old]}]").errors,
        "g/old: is a child of g/kept");
    const RunId run = m_site->startRun("older");
    m_site->waitForState(run, RunState::Running);
    VERIFY_CONTAINS(m_site->cli({"apply", "-", "--prune"}, file).errors, "g/older: a fire has not ended");
    m_site->ok({"kill", run.text()});
    m_site->waitForFire(run);
    QVERIFY(m_site->ok({"apply", "-", "--prune", "--dry-run"}, file)
                .startsWith("Would delete g/old\nWould delete g/older\n"));
    QCOMPARE(m_site->ok({"apply", "-", "--prune"}, "jobs: []"), "Jobs: 0 created, 0 updated, 0 unchanged\n");
    const QString viewer = m_site->addUser("viewer", {"g=editor", "elsewhere=viewer"});
    VERIFY_CONTAINS(m_site->cli({"apply", "-", "--prune", "--token", viewer}, "groups: [{name: elsewhere}]").errors,
                    "needs the role editor");
    QCOMPARE(m_site->ok({"export"}), before);

    QCOMPARE(m_site->ok({"apply", "-", "--prune"}, file), "Jobs: 1 created, 1 updated, 0 unchanged, 2 deleted\n");
    QStringList names;
    for (const JobDraft &job : must(parseJobSet(m_site->ok({"export"}))).jobs)
        names.append(job.spec.fullName());
    QCOMPARE(names.join(u' '), "elsewhere/other g/kept g/new");
}

QTEST_GUILESS_MAIN(HousekeepingTest)
#include "tst_housekeeping.moc"
