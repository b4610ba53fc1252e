#include "logs/logsearch.h"
#include "look/theme.h"
#include "testing.h"

#include <QStandardPaths>
#include <random>

using namespace carillon;

namespace {

void add(LogCache &cache, qint64 offset, const QByteArray &bytes)
{
    cache.add(must(LogCache::store(*cache.file(), offset, bytes)));
}

} // namespace

class LogCacheTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase();
    void findsEveryLineHoweverTheBytesArrive();
    void showsALineAsATerminalLeavesIt_data();
    void showsALineAsATerminalLeavesIt();
    void searchesAcrossSlicesAndAsTheLogGrows();
};

void LogCacheTest::initTestCase()
{
    qputenv("XDG_CACHE_HOME", m_folder.path().toUtf8());
}

void LogCacheTest::findsEveryLineHoweverTheBytesArrive()
{
    std::mt19937 random(7);
    QByteArrayList lines;
    for (int line = 0; line < 3000; ++line)
        lines.append(QByteArray(line % 500 == 9 ? 200'000 : qsizetype(random() % 90), char('a' + line % 26)));
    const QByteArray log = lines.join('\n') + 'z';
    lines.last() += 'z';

    LogCache cache;
    add(cache, 700'000, log.mid(700'000, 10));
    while (cache.start() > 0 || cache.end() < log.size()) {
        const qint64 size = random() % 2 == 0 ? 1 + qint64(random() % 50) : qint64(random() % 150'000);
        const qint64 before = std::min(size, cache.start());
        add(cache, cache.end(), log.mid(cache.end(), size));
        add(cache, cache.start() - before, log.mid(cache.start() - before, before));
    }
    QCOMPARE(cache.endLine() - cache.firstLine(), lines.size());
    for (qint64 line = cache.firstLine(); line < cache.endLine(); ++line) {
        const auto [start, end] = cache.spanOf(line);
        QVERIFY(cache.file()->read(start, end - start) == lines[*cache.numberOf(line) - 1]);
    }
}

void LogCacheTest::showsALineAsATerminalLeavesIt_data()
{
    QTest::addColumn<QByteArray>("log");
    QTest::addColumn<QString>("text");
    QTest::addColumn<int>("colouredLength");
    QTest::newRow("markup is text") << "<b>&amp;\n"_ba << "<b>&amp;" << 0;
    QTest::newRow("a colour") << "a \x1b[31mred\x1b[0m b"_ba << "a red b" << 3;
    QTest::newRow("a colour from the line before") << "\x1b[38;5;196mone\ntwo\x1b[m."_ba << "two." << 3;
    QTest::newRow("other sequences") << "\x1b[2K\x1b]0;title\a\x1b(Bx\a\ty\x1b"_ba << "x \ty" << 0;
    QTest::newRow("progress") << "10%\r20%\r\x1b[32m30%\r"_ba << "30%" << 3;
    QTest::newRow("long progress") << QByteArray("99%\r").repeated(50'000).append("done\r\n") << "done" << 0;
    QTest::newRow("a Windows line end") << "a\r\n"_ba << "a" << 0;
    QTest::newRow("bytes that are no text") << "a\xff\0b"_ba << u"a\ufffd b"_s << 0;
}

void LogCacheTest::showsALineAsATerminalLeavesIt()
{
    QFETCH(const QByteArray, log);
    LogCache cache;
    add(cache, 0, log);
    const LogLine line = LogLine::read(cache, cache.endLine() - 1, LogEncoding::Utf8);
    QTEST(line.text, "text");
    QTEST(line.formats.isEmpty() ? 0 : line.formats.last().length, "colouredLength");
}

void LogCacheTest::searchesAcrossSlicesAndAsTheLogGrows()
{
    LogCache cache;
    const QByteArray filler = QByteArray("an ordinary line\n").repeated(200'000);
    add(cache, 0, "needle\n" + filler + "ne\x1b[1mEDLE needle\n" + QByteArray(5'000'000, 'x') + "needle\nnee");
    LogSearch search(cache);
    search.start(QRegularExpression("needle", QRegularExpression::CaseInsensitiveOption), LogEncoding::Utf8);
    QTRY_VERIFY(!search.progress());
    QCOMPARE(search.lines(), (std::vector<qint64>{0, 200'001, 200'002}));
    add(cache, cache.end(), "dle\n");
    search.resume();
    QTRY_COMPARE(search.lines().back(), 200'003);
}

QTEST_MAIN(LogCacheTest)
#include "tst_logcache.moc"
