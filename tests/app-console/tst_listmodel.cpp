#include "tables/pagedmodel.h"
#include "testing.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <random>

using namespace carillon;

namespace {

ListModel<Run>::Columns idColumn()
{
    return {{{fixedText("id")}, [](const Run &run) { return Cell(run.id.text()); }}};
}

} // namespace

class ListModelTest : public QObject
{
    Q_OBJECT

    PagedModel<Run>::Source source()
    {
        return [this](const QString &cursor, int limit, const QObject *context, const Callback<Page<Run>> &done) {
            ++m_requests;
            Page<Run> page;
            for (qint64 id = cursor.isEmpty() ? m_newest : cursor.toLongLong();
                 id > 0 && std::ssize(page.items) < limit; --id)
                page.items.push_back({.id = {id}, .state = m_state});
            page.next = page.items.back().id.value > 1 ? QString::number(page.items.back().id.value - 1) : QString();
            QTimer::singleShot(0, context, [done, page] { done(page); });
        };
    }

    qint64 m_newest = 0;
    RunState m_state = RunState::Pending;
    int m_requests = 0;

private slots:
    void followsAnyChangeAndKeepsItsPlace();
    void refreshesOnlyThePagesInUse();
    void dropsTheAnswerToAnOlderQuestion();
};

void ListModelTest::followsAnyChangeAndKeepsItsPlace()
{
    ListModel<Run> model(idColumn());
    const QAbstractItemModelTester tester(&model);
    model.setItems({{.id = {1000}}});
    const QPersistentModelIndex selected = model.index(0, 0);
    std::mt19937 random(5);
    for (int round = 0; round < 40; ++round) {
        std::vector<Run> runs;
        for (qint64 id = 1020; id > 980; --id) {
            if (id == 1000 || random() % 3 > 0)
                runs.push_back({.id = {id}, .state = RunState(random() % 9)});
        }
        if (round % 2 == 1)
            std::ranges::shuffle(runs, random);
        model.setItems(runs);
        QVERIFY(model.items() == runs);
        QCOMPARE(model.at(selected.row()).id.value, 1000);
    }
}

void ListModelTest::refreshesOnlyThePagesInUse()
{
    m_newest = 1050;
    PagedModel<Run> model(nullptr, idColumn());
    const QAbstractItemModelTester tester(&model);
    QSignalSpy updated(&model, &TableModel::updated);
    model.setSource(source());
    while (updated.wait(1000) && model.hasMore())
        model.noteRowsInUse(model.rowCount() - 20, model.rowCount() - 1, -1);
    QCOMPARE(model.rowCount(), 1050);

    m_requests = 0;
    m_state = RunState::Failed;
    model.noteRowsInUse(510, 530, -1);
    model.request().refresh();
    QVERIFY(updated.wait());
    QCOMPARE(m_requests, 1);
    QCOMPARE(model.at(510).state, RunState::Failed);
    QCOMPARE(model.at(0).state, RunState::Pending);

    model.noteRowsInUse(0, 20, 510);
    QVERIFY(updated.wait());
    QCOMPARE(model.at(0).state, RunState::Failed);
    QCOMPARE(model.at(510).id.value, 540);
}

void ListModelTest::dropsTheAnswerToAnOlderQuestion()
{
    PagedModel<Run> model(nullptr, idColumn());
    std::function<void()> answerLate;
    model.setSource([&](const QString &, int, const QObject *context, const Callback<Page<Run>> &done) {
        answerLate = [guard = QPointer(context), done] {
            if (guard)
                done(Page<Run>{{{.id = {99}}}});
        };
    });
    QTRY_VERIFY(answerLate);
    m_newest = 3;
    model.setSource(source());
    QTRY_COMPARE(model.rowCount(), 3);
    answerLate();
    QCOMPARE(model.rowCount(), 3);
}

QTEST_GUILESS_MAIN(ListModelTest)
#include "tst_listmodel.moc"
