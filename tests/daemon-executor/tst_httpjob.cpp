#include "httpjob.h"
#include "testing.h"

using namespace carillon;

class HttpJobTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryForm_data();
    void readsEveryForm();
};

void HttpJobTest::readsEveryForm_data()
{
    QTest::addColumn<QString>("param");
    QTest::addColumn<QString>("request");
    const QString json = "Content-Type=application/json;charset=UTF-8";
    QTest::newRow("URL alone") << " http://h/a?b=1 " << "GET http://h/a?b=1 5s";
    QTest::newRow("lines") << "url: http://h/\r\nmethod: post\r\ndata: {\"a\":1}\r\n"
                           << "POST http://h/ 5s " + json + R"( {"a":1})";
    QTest::newRow("lines with GET") << "url:http://h/\nmethod:GET\ndata:unused" << "GET http://h/ 5s";
    QTest::newRow("JSON of 3.0") << R"({"url":"http://h/","method":"get","data":"x"})" << "GET http://h/ 3s";
    QTest::newRow("JSON of 3.3")
        << R"({"url":"http://h/","contentType":"text/plain","headers":{"X":"1"},"cookies":{"a":"1","b":"2"},)"
           R"("auth":"Bearer t","data":"x","timeout":9000})"
        << "POST http://h/ 9s Authorization=Bearer t Content-Type=text/plain Cookie=a=1; b=2 X=1 x";
    QTest::newRow("form") << R"({"url":"http://h/","form":{"a b":"1&2"}})"
                          << "POST http://h/ 3s Content-Type=application/x-www-form-urlencoded a%20b=1%262";
    QTest::newRow("form with GET") << R"({"url":"http://h/?z","method":"GET","form":{"a":"1"}})"
                                   << "GET http://h/?z&a=1 3s";
    QTest::newRow("data as JSON") << R"({"url":"http://h/","data":{"a":[1]}})"
                                  << "param.data: expected text (put it in quotes), not keys and values";
    QTest::newRow("a key of the author's own")
        << R"({"url":"http://h/","method":"GET","desc":"x"})" << "GET http://h/ 3s (1 passed over)";
    QTest::newRow("empty") << "" << R"(param.url: "" is not an http:// or https:// address)";
    QTest::newRow("a file") << "url: file:///etc/hostname"
                            << R"(param.url: "file:///etc/hostname" is not an http:// or https:// address)";
    QTest::newRow("a header with a line break")
        << R"({"url":"http://h/","auth":"a\r\nX: 1"})"
        << R"(param.headers: "Authorization" has a character that a header cannot hold)";
    QTest::newRow("mistyped key") << "url: http://h/\nmetod: GET"
                                  << "GET http://h/ 5s (1 passed over)";
}

void HttpJobTest::readsEveryForm()
{
    QFETCH(QString, param);
    const Result<HttpJob> job = HttpJob::parse(param);
    QStringList parts{problemOf(job)};
    if (job) {
        parts = {job->method, job->url, formatDuration(job->longestSilence)};
        for (const auto &[name, value] : job->headers.asKeyValueRange())
            parts.append(name + u'=' + value);
        if (!job->remarks.isEmpty())
            parts.append(u"(%1 passed over)"_s.arg(job->remarks.size()));
        parts.append(QString::fromUtf8(job->body.value_or(QByteArray())));
    }
    QTEST(parts.join(u' ').trimmed(), "request");
}

QTEST_GUILESS_MAIN(HttpJobTest)
#include "tst_httpjob.moc"
