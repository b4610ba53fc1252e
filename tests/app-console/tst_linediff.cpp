#include "editor/merge.h"
#include "linediff.h"
#include "testing.h"

#include <random>

using namespace carillon;

class LineDiffTest : public QObject
{
    Q_OBJECT

private slots:
    void putsChangedLinesSideBySide();
    void showsEveryLineOfBothTextsOnce();
    void comparesAScriptAsItIsWritten();
    void mergesEditsFieldByField();
};

void LineDiffTest::putsChangedLinesSideBySide()
{
    const std::vector<DiffRow> expected{
        {1, "a", 1, "a"}, {2, "b", 2, "x"}, {0, {}, 3, "y"}, {3, "c", 4, "c"}, {4, "d"}};
    QVERIFY(diffLines("a\nb\nc\nd\n", "a\nx\ny\nc") == expected);
    QVERIFY(diffLines({}, {}).empty());
}

void LineDiffTest::showsEveryLineOfBothTextsOnce()
{
    std::mt19937 random(2);
    for (const int lines : {0, 1, 7, 60, 5000}) {
        std::array<QString, 2> texts;
        for (QString &text : texts) {
            for (int line = 0; line < lines; ++line)
                text += QString::number(random() % (lines + 3)) + u'\n';
        }
        std::array<QString, 2> shown;
        for (const DiffRow &row : diffLines(texts[0], texts[1])) {
            shown[0] += row.leftNumber > 0 ? row.left + u'\n' : QString();
            shown[1] += row.rightNumber > 0 ? row.right + u'\n' : QString();
        }
        QVERIFY(shown == texts);
    }
}

void LineDiffTest::comparesAScriptAsItIsWritten()
{
    const JobSpec job{.name = "j", .script = Script{Language::Shell, "a \n\tb"}};
    QVERIFY(comparableText({toJson(job)}).startsWith("a \n\tb\n---\nbackoff: 2s\n"));
}

void LineDiffTest::mergesEditsFieldByField()
{
    const JobSpec base{.title = "old", .script = Script{.source = "a"}};
    const JobSpec merged = mergeEdits(base, {.title = "mine", .script = Script{.source = "b"}},
                                      {.title = "theirs", .handler = "h", .retries = 3});
    QVERIFY(merged == (JobSpec{.title = "mine", .script = Script{.source = "b"}, .retries = 3}));
}

QTEST_GUILESS_MAIN(LineDiffTest)
#include "tst_linediff.moc"
