#include "properties.h"
#include "testing.h"

#include <QDir>
#include <random>

using namespace carillon;

namespace {

/// A few small changes, mostly with pieces of other valid inputs, so that much of the result is still accepted.
QByteArray mutated(QByteArray input, const QByteArrayList &seeds, std::mt19937 &random)
{
    const auto below = [&](qsizetype bound) { return qsizetype(random() % std::max<qsizetype>(bound, 1)); };
    for (qsizetype changes = 1 + below(3); changes > 0; --changes) {
        const QByteArray &donor = seeds[below(seeds.size())];
        const std::array replacements{donor.mid(below(donor.size()), below(8)), QByteArray::number(below(32)),
                                      QByteArray(1, char(below(256))), QByteArray()};
        input.replace(below(input.size()), below(3), replacements[below(replacements.size())]);
    }
    return input;
}

} // namespace

class PropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void holdsForSeededInputs_data();
    void holdsForSeededInputs();
};

void PropertiesTest::holdsForSeededInputs_data()
{
    QTest::addColumn<QByteArray>("name");
    for (const QByteArray &name : allProperties().keys())
        QTest::newRow(name.constData()) << name;
}

void PropertiesTest::holdsForSeededInputs()
{
    QFETCH(QByteArray, name);
    QByteArrayList seeds;
    for (const QFileInfo &file :
         QDir(sourcePath("tests/fuzz/seeds/" + QString::fromLatin1(name))).entryInfoList(QDir::Files))
        seeds.append(readFile(file.filePath()));
    QVERIFY(!seeds.isEmpty());

    constexpr int rounds = 30'000;
    const Property property = allProperties().value(name);
    std::mt19937 random(2027);
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
        const QByteArray input =
            round < seeds.size() ? seeds[round] : mutated(seeds[round % seeds.size()], seeds, random);
        const Verdict verdict = property(input);
        QVERIFY2(!verdict.violation,
                 QByteArray(verdict.violation + (": " + input.toPercentEncoding(" \"{}[]:,/*?"))).constData());
        accepted += verdict.wasAccepted ? 1 : 0;
    }
    QVERIFY2(accepted > rounds / 50 && accepted < rounds, QByteArray::number(accepted).constData());
}

QTEST_GUILESS_MAIN(PropertiesTest)
#include "tst_properties.moc"
