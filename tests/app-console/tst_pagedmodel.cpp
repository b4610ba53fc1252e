#include "runs/runsmodel.h"
#include "testing.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <random>

using namespace carillon;

class PagedModelTest : public QObject
{
    Q_OBJECT

    void serve(RunsModel &model)
    {
        model.setSource(
            [this](const QString &cursor, int limit, const QObject *context, const Callback<Page<Run>> &done) {
                const qsizetype first = cursor.toInt();
                const qsizetype end = std::min<qsizetype>(first + limit, std::ssize(m_runs));
                const Page<Run> page{{m_runs.begin() + first, m_runs.begin() + end},
                                     end < std::ssize(m_runs) ? QString::number(end) : QString()};
                QTimer::singleShot(0, context, [done, page] { done(page); });
            });
    }

    SystemClock m_clock;
    std::vector<Run> m_runs;

private slots:
    void followsAnyChangeAndKeepsItsPlace();
    void loadsMoreOnDemandAndDropsTheAnswerToAnOlderQuestion();
};

void PagedModelTest::followsAnyChangeAndKeepsItsPlace()
{
    m_runs = {{.id = {1000}}};
    RunsModel model(m_clock);
    const QAbstractItemModelTester tester(&model);
    QSignalSpy loaded(&model, &RunsModel::loaded);
    serve(model);
    QVERIFY(loaded.wait());
    const QPersistentModelIndex selected = model.index(0, 0);

    std::mt19937 random(5);
    for (int round = 0; round < 12; ++round) {
        const bool reorders = round >= 8;
        m_runs.clear();
        for (qint64 id = 1020; id > 980; --id) {
            if (id == 1000 || random() % 3 > 0)
                m_runs.push_back({.id = {id}, .state = RunState(random() % 9)});
        }
        if (reorders)
            std::ranges::shuffle(m_runs, random);
        model.refresh();
        QVERIFY(loaded.wait());
        QCOMPARE(model.rowCount(), std::ssize(m_runs));
        for (int row = 0; row < model.rowCount(); ++row)
            QVERIFY(model.at(row) == m_runs[row]);
        QVERIFY(reorders || model.at(selected.row()).id.value == 1000);
    }
}

void PagedModelTest::loadsMoreOnDemandAndDropsTheAnswerToAnOlderQuestion()
{
    m_runs.clear();
    RunsModel model(m_clock);
    QSignalSpy loaded(&model, &RunsModel::loaded);
    serve(model);
    for (qint64 id = 450; id > 0; --id)
        m_runs.push_back({.id = {id}});
    serve(model);
    for (const int rows : {200, 400, 450}) {
        QVERIFY(loaded.wait());
        QCOMPARE(model.rowCount(), rows);
        model.fetchMore({});
    }
    QCOMPARE(loaded.size(), 3);
    QVERIFY(!model.canFetchMore({}));
}

QTEST_GUILESS_MAIN(PagedModelTest)
#include "tst_pagedmodel.moc"
