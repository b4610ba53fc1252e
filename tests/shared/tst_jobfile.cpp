#include "testing.h"

#include <QStringEncoder>

using namespace carillon;

namespace {

const QString cleanFile = u"jobs:\n"
                          "  - name: 报表\n"
                          "    group: billing\n"
                          "    schedule: {cron: \"0 30 2 * * ?\", zone: Europe/Berlin}\n"
                          "    script:\n"
                          "      source: |\n"
                          "        echo \"één\"\n"
                          "        echo 😀\n"_s;

QByteArray encoded(const QString &text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
}

} // namespace

class JobFileTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryKey();
    void readsAFileHoweverItWasSaved_data();
    void readsAFileHoweverItWasSaved();
    void mergesAnchors();
    void saysWhereAndWhy_data();
    void saysWhereAndWhy();
    void refusesAnAliasBomb();
};

void JobFileTest::readsEveryKey()
{
    const JobDraft job = must(parseJobSet(R"(
jobs:
  - name: nightly
    group: billing
    title: Nightly report
    schedule: {every: 30s}
    handler: report
    param: 007
    env: {REGION: no, RATE: 1.10, EMPTY: }
    workdir: /srv
    owner: finance
    emails: [a@example.org]
    route: round-robin
    overlap: skip
    concurrency: 1
    misfire: once
    grace: 2m
    timeout: 10m
    retries: 3
    backoff: 5s
    retryUnconfirmed: yes
    children: [mail]
    enabled: false
)"))
                             .jobs.front();
    QCOMPARE(toJson(job),
             R"({"name":"nightly","group":"billing","title":"Nightly report","owner":"finance",)"
             R"("emails":["a@example.org"],"schedule":{"every":"30s"},"handler":"report","param":"007",)"
             R"("env":{"EMPTY":"","RATE":"1.10","REGION":"no"},"workdir":"/srv","route":"round-robin",)"
             R"("overlap":"skip","concurrency":1,"misfire":"once","grace":"2m","timeout":"10m",)"
             R"("retries":3,"backoff":"5s","retryUnconfirmed":true,"children":["mail"],"enabled":false})");
    QVERIFY(must(fromJson<JobDraft>(toJson(job), UnknownKeys::Refuse)).spec == job.spec);
}

void JobFileTest::readsAFileHoweverItWasSaved_data()
{
    const QString windows = QString(cleanFile).replace(u'\n', "\r\n"_L1);
    QTest::addColumn<QByteArray>("file");
    QTest::newRow("BOM and CRLF") << encoded(windows, QStringConverter::Utf8);
    QTest::newRow("UTF-16, as PowerShell writes") << encoded(windows, QStringConverter::Utf16LE);
    QTest::newRow("document marks") << "---\n" + cleanFile.toUtf8() + "...\n---\n";
    QTest::newRow("JSON with tabs, escaped emoji and CRLF in the script")
        << "{\n\t\"jobs\": [{\"name\": \"\\u62a5\\u8868\", \"group\": \"billing\",\n"
           "\t\"schedule\": {\"cron\": \"0 30 2 * * ?\", \"zone\": \"Europe/Berlin\"},\n"
           "\t\"script\": {\"source\": \"echo \\\"\\u00e9\\u00e9n\\\"\\r\\necho \\ud83d\\ude00\\r\\r\\n\"}}]}"_ba;
}

void JobFileTest::readsAFileHoweverItWasSaved()
{
    QFETCH(QByteArray, file);
    const JobSet clean = must(parseJobSet(cleanFile.toUtf8()));
    QCOMPARE(clean.jobs.front().spec.script->source, u"echo \"één\"\necho 😀\n"_s);
    QCOMPARE(toJson(must(parseJobSet(file))), toJson(clean));
}

void JobFileTest::mergesAnchors()
{
    const JobSet set =
        must(parseJobSet("jobs:\n- &a {name: a, group: g, handler: h, retries: 2}\n- {name: b, <<: *a}"));
    QCOMPARE(set.jobs[1].spec.name, "b");
    QCOMPARE(set.jobs[1].spec.retries, 2);
}

void JobFileTest::saysWhereAndWhy_data()
{
    QTest::addColumn<QByteArray>("lastLines");
    QTest::addColumn<QString>("message");
    const auto row = [](const char *name, const QByteArray &lines, const QString &message) {
        QTest::newRow(name) << lines << message;
    };
    row("mistyped key", "  shedule: {every: 5s}",
        R"(:6: jobs[1].shedule: unknown key "shedule"; did you mean "schedule"?)");
    row("mistyped inner key", "  schedule:\n    evry: 5s",
        R"(:7: jobs[1].schedule.evry: unknown key "evry"; did you mean "every"?)");
    row("mistyped value", "  route: roundrobin",
        R"(:6: jobs[1].route: unknown value "roundrobin"; did you mean "round-robin"?)");
    row("bad cron", "  schedule:\n    zone: UTC\n    cron: 0 0 25 * * ?", ":8: jobs[1].schedule.cron: hour field");
    row("bad zone", "  schedule: {cron: '@daily', zone: Berlin}",
        R"(:6: jobs[1].schedule.zone: unknown time zone "Berlin")");
    row("two schedules", "  schedule: {every: 5s, delay: 5s}", "give exactly one of");
    row("bare cron", "  schedule: 0 0 1 * * ?", R"(such as {cron: "0 30 2 * * ?"})");
    row("unquoted star", "  schedule:\n    cron: */5 * * * *", "put quotes around a value that starts with *");
    row("unquoted nickname", "  schedule:\n    cron: @daily", "put quotes around a value that starts with @");
    row("a retention of nothing", "  retention: 0", ":6: jobs[1].retention: must be at least 1h");
    row("no unit", "  timeout: 30", R"(:6: jobs[1].timeout: "30" is not a duration; give a unit)");
    row("too often", "  schedule: {every: 10ms}", "jobs[1].schedule.every: must be at least 1s");
    row("not a number", "  retries: many", R"(jobs[1].retries: expected a whole number, not "many")");
    row("unquoted JSON parameter", "  param: {a: 1}", "jobs[1].param: expected text (put it in quotes)");
    row("script and handler", "  script: {source: ls}", ":3: jobs[1]: give either a script or a handler");
    row("reserved variable", "  env:\n    CARILLON_JOB: x", ":7: jobs[1].env.CARILLON_JOB: names that start with");
    row("key given twice", "  handler: other", R"(:6: the key "handler" is given twice)");
    row("job given twice", "- {name: a, group: g, handler: h}", R"(:6: jobs[2].name: "g/a" is defined twice)");
    row("missing group", "- {name: c, handler: h}", ":6: jobs[2].group: is missing");
    row("unquoted exclamation mark", "  param: ! grep x", ":6: put quotes around a value that starts with !");
    row("tab", "\ttitle: x", "indent with spaces, not tabs");
    row("Latin-1", "  title: caf\xE9 noir", ":6: invalid trailing UTF-8 octet; save the file as UTF-8");
    row("second document", "---\njobs: []", ":7: a second document starts here");
    row("deep nesting", "  param: " + QByteArray(5000, '['), "nested more than 32 deep");
    row("huge parameter", "  param: " + QByteArray(70'000, 'x'), "has 70000 bytes; the limit is 65536");
}

void JobFileTest::saysWhereAndWhy()
{
    QFETCH(QByteArray, lastLines);
    QFETCH(QString, message);
    const QByteArray start = "jobs:\n- {name: a, group: g, handler: h}\n- name: b\n  group: g\n  handler: h\n";
    VERIFY_CONTAINS(problemOf(parseJobSet(start + lastLines + '\n')), message);
}

void JobFileTest::refusesAnAliasBomb()
{
    QByteArray file = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level) {
        const QByteArray below = "*a" + QByteArray::number(level - 1);
        file += "a" + QByteArray::number(level) + ": &a" + QByteArray::number(level) + " ["
            + QByteArrayList(10, below).join(',') + "]\n";
    }
    VERIFY_CONTAINS(problemOf(parseJobSet(file)), "aliases expand the file past");
}

QTEST_GUILESS_MAIN(JobFileTest)
#include "tst_jobfile.moc"
