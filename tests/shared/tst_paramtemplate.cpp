#include "paramtemplate.h"
#include "testing.h"

using namespace carillon;

/// The placeholders of a parameter.
class ParamTemplateTest : public QObject
{
    Q_OBJECT

private slots:
    void expands_data();
    void expands();
};

void ParamTemplateTest::expands_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    QTest::newRow("the due time in the job's zone") << "{{due}}" << "2027-03-29T00:30:00+02:00";
    QTest::newRow("yesterday was 23 hours long") << "{{due-1d:yyyy-MM-dd HH:mm}}" << "2027-03-28 00:30";
    QTest::newRow("hours are hours") << "{{ due - 24h : MMdd HH:mm }}" << "0327 23:30";
    QTest::newRow("a short month") << "{{due-1mo:yyyyMMdd}}" << "20270228";
    QTest::newRow("several offsets") << "{{due+1y-1w:yy/M/d}}" << "28/3/22";
    QTest::newRow("seconds since 1970") << "{{due:unix}}" << "1806273000";
    QTest::newRow("JSON keeps its braces") << R"({"a":{"b":{{result}}}})" << R"({"a":{"b":7}})";
    QTest::newRow("the format of another language")
        << "{{due:YYYY-MM-DD}}" << R"("YYYY-MM-DD" is not a format such as yyyy-MM-dd HH:mm:ss, unix or unixms)";
    QTest::newRow("an offset without a unit")
        << "{{due-1}}" << R"("-1" is not an offset such as -1d; the units are y, mo, w, d, h, m and s)";
    QTest::newRow("a misspelt name") << "{{date}}" << R"("{{date}}" is not a placeholder; there are due and result)";
}

void ParamTemplateTest::expands()
{
    QFETCH(QString, text);
    const Result<QString> expanded =
        expandTemplate(text, {at("2027-03-28T22:30:00Z"), must(TimeZone::named("Europe/Berlin")), "7"});
    QTEST(expanded ? *expanded : expanded.error().text(), "expected");
}

QTEST_GUILESS_MAIN(ParamTemplateTest)
#include "tst_paramtemplate.moc"
