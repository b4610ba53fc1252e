#include "editing.h"
#include "jobsearch.h"
#include "schedulerrig.h"

using namespace carillon;

class EditingTest : public QObject
{
    Q_OBJECT

    Job job(const QString &name)
    {
        return must(JobSearch(m_rig->database, owner.rights, m_rig->clock.now()).find(m_rig->jobId(name)));
    }

    Result<> remove(const QString &name)
    {
        return m_rig->command([id = m_rig->jobId(name)](SchedulerState &state) { return deleteJob(state, owner, id); });
    }

    std::unique_ptr<SchedulerRig> m_rig;

private slots:
    void init();
    void countsWhatAnApplyDidAndLeavesEnabledAlone();
    void refusesBadChildrenAndChangesNothing_data();
    void refusesBadChildrenAndChangesNothing();
    void allowsADiamondAndALongChain();
    void refusesAnUpdateFromAnOlderVersion();
    void restoresAScriptAsANewRevision();
    void deletesAJobThatNothingNeedsAndKeepsItsHistory();
    void marksAJobAsInTroubleUntilItSucceedsOrIsStopped();
};

void EditingTest::init()
{
    m_rig = std::make_unique<SchedulerRig>();
}

void EditingTest::countsWhatAnApplyDidAndLeavesEnabledAlone()
{
    m_rig->apply({"name: a, enabled: false", "name: b"});
    const ApplyReport report = must(m_rig->tryApply({"name: a, param: x", "name: b", "name: c"}));
    QVERIFY(report.jobs == (ApplyTally{1, 1, 1}));
    QVERIFY(!job("a").enabled && job("c").enabled);
    QCOMPARE(job("a").revision, 2);
    QCOMPARE(job("b").revision, 1);
}

void EditingTest::refusesBadChildrenAndChangesNothing_data()
{
    QTest::addColumn<QByteArray>("job");
    QTest::addColumn<QString>("message");
    QTest::newRow("missing") << "name: c, children: [a, nobody]"_ba
                             << R"(jobs[1].children[1]: there is no job "g/nobody")";
    QTest::newRow("itself") << "name: c, children: [c]"_ba
                            << "jobs[1].children: the children form a cycle: g/c -> g/c";
    QTest::newRow("through stored jobs") << "name: b, children: [g/a]"_ba
                                         << "jobs[1].children: the children form a cycle: g/b -> g/a -> g/b";
}

void EditingTest::refusesBadChildrenAndChangesNothing()
{
    QFETCH(QByteArray, job);
    m_rig->apply({"name: a, children: [b]", "name: b"});
    QTEST(problemOf(m_rig->tryApply({"name: innocent", job})), "message");
    QCOMPARE(must(JobStore(m_rig->database).all()).size(), 2U);
}

void EditingTest::allowsADiamondAndALongChain()
{
    QByteArrayList jobs{"name: a, children: [b, c]", "name: b, children: [j0]", "name: c, children: [j0]",
                        "name: j20000"};
    for (int link = 0; link < 20'000; ++link)
        jobs.append("name: j" + QByteArray::number(link) + ", children: [j" + QByteArray::number(link + 1) + ']');
    QCOMPARE(must(m_rig->tryApply(jobs)).jobs.created, 20'004);
}

void EditingTest::refusesAnUpdateFromAnOlderVersion()
{
    m_rig->apply({"name: a", "name: b"});
    JobUpdate update{{job("a").spec}, job("a").version};
    const auto save = [&] {
        return m_rig->command([&](SchedulerState &state) { return updateJob(state, owner, {1}, update); });
    };
    update.draft.spec.name = "b";
    VERIFY_CONTAINS(problemOf(save()), "there is already a job");
    update.draft.spec.name = "renamed";
    QCOMPARE(must(save()).version, 2);
    QCOMPARE(save().error().code, ErrorCode::Conflict);
    QCOMPARE(must(m_rig->tryApply({"name: a"})).jobs.created, 1);
}

void EditingTest::restoresAScriptAsANewRevision()
{
    m_rig->apply({"name: j, script: {source: one}"});
    m_rig->apply({"name: j, script: {source: two, language: python}, retries: 4"});
    must(m_rig->command([](SchedulerState &state) { return restoreScript(state, owner, {1}, {1, "back"}); }));
    QVERIFY(job("j").spec.script == (Script{Language::Shell, "one"}));
    QCOMPARE(job("j").spec.retries, 4);
    QCOMPARE(must(JobStore(m_rig->database).revision({1}, 3)).note, "back");
}

void EditingTest::deletesAJobThatNothingNeedsAndKeepsItsHistory()
{
    m_rig->list({"a"});
    m_rig->apply({"name: parent, children: [j]", "name: j, schedule: {every: 10s}"});
    VERIFY_CONTAINS(problemOf(remove("j")), "is a child of g/parent");
    must(remove("parent"));
    m_rig->pass(10s);
    VERIFY_CONTAINS(problemOf(remove("j")), "has not ended");
    m_rig->finish(m_rig->triggers[0]);
    m_rig->clock.advance(10s);
    must(remove("j"));
    m_rig->restart(30s);
    QCOMPARE(m_rig->states("j"), "succeeded skipped/job-stopped");
    QCOMPARE(must(m_rig->tryApply({"name: j"})).jobs.created, 1);
}

void EditingTest::marksAJobAsInTroubleUntilItSucceedsOrIsStopped()
{
    m_rig->list({"a"});
    m_rig->apply({"name: j"});
    const auto fire = [&](RunState result) {
        m_rig->pass(1s);
        m_rig->automaticResult = result;
        m_rig->startRun("j");
        return job("j").trouble;
    };
    const std::optional<Trouble> first = fire(RunState::Failed);
    QVERIFY(first == (Trouble{RunState::Failed, m_rig->clock.now()}));
    m_rig->restart();
    QVERIFY(fire(RunState::Failed) == first);
    QVERIFY(!fire(RunState::Succeeded));
    QCOMPARE(fire(RunState::TimedOut)->state, RunState::TimedOut);
    m_rig->apply({"name: j, enabled: false"});
    QVERIFY(!job("j").trouble);
}

QTEST_GUILESS_MAIN(EditingTest)
#include "tst_editing.moc"
