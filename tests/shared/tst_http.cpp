#include "deployment.h"
#include "httpserver.h"

#include <QRegularExpression>
#include <QTcpSocket>

using namespace carillon;

class HttpTest : public QObject
{
    Q_OBJECT

    /// All that the server says until it closes.
    QByteArray converse(const QByteArray &request) const
    {
        QTcpSocket socket;
        socket.connectToHost(m_address.host, m_address.port);
        socket.write(request);
        waitUntil([&] { return socket.state() == QAbstractSocket::UnconnectedState; }, "the server to close");
        return socket.readAll();
    }

    std::variant<HttpAcceptance, HttpResponse> admit(const HttpRequest &head)
    {
        if (head.path == "/closed")
            return HttpResponse::text(401, "no");
        return HttpAcceptance{
            1000, [this](const HttpRequest &request, const HttpResponder &responder) {
                ++m_served;
                if (request.path == "/hold")
                    m_held.push_back(responder);
                else
                    responder.send({200, {{"Echo", QByteArray::fromPercentEncoding(request.query)}}, request.body});
            }};
    }

    std::unique_ptr<HttpServer> m_server;
    ListenAddress m_address;
    int m_served = 0;
    std::vector<HttpResponder> m_held;

private slots:
    void init();
    void servesPipelinedAndChunkedRequestsInOrder();
    void refusesAtOnce_data();
    void refusesAtOnce();
    void dropsAClientThatStalls();
    void makesRoomByClosingIdleConnections();
    void letsNoValueAddAHeader();
    void answersNobodyOnceTheClientHasLeft();
    void tellsUnsentFromUncertainAndNeverResends();
};

void HttpTest::init()
{
    m_served = 0;
    m_held.clear();
    m_server = std::make_unique<HttpServer>(std::bind_front(&HttpTest::admit, this), HttpLimits{8, 1s, 1s, 1s});
    m_address = must(m_server->listen({QHostAddress::LocalHost}));
}

void HttpTest::servesPipelinedAndChunkedRequestsInOrder()
{
    const QByteArray replies =
        converse("POST /a HTTP/1.1\r\nContent-Length: 3\r\n\r\none"
                 "POST /a HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\nt\r\n2\r\nwo\r\n0\r\n\r\n"
                 "POST /a HTTP/1.1\r\nConnection: close\r\nContent-Length: 5\r\n\r\nthree");
    QVERIFY2(QString::fromLatin1(replies).contains(QRegularExpression("(?s)\r\noneHTTP.*\r\ntwoHTTP.*\r\nthree$")),
             replies.constData());
}

void HttpTest::refusesAtOnce_data()
{
    QTest::addColumn<QByteArray>("request");
    QTest::addColumn<QByteArray>("status");
    QTest::newRow("stated size, before the body")
        << "POST / HTTP/1.1\r\nContent-Length: 9999999999\r\n\r\n"_ba << "413"_ba;
    QTest::newRow("chunks") << "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nfffff\r\n" + QByteArray(2000, 'x')
                            << "413"_ba;
    QTest::newRow("headers") << "GET / HTTP/1.1\r\nA: " + QByteArray(20'000, 'x') << "431"_ba;
    QTest::newRow("not HTTP") << "\x16\x03\x01 hello\r\n\r\n"_ba << "400"_ba;
    QTest::newRow("by the gate") << "POST /closed HTTP/1.1\r\nContent-Length: 500\r\n\r\n"_ba << "401"_ba;
}

void HttpTest::refusesAtOnce()
{
    QFETCH(QByteArray, request);
    QTcpSocket socket;
    socket.connectToHost(m_address.host, m_address.port);
    socket.write(request);
    QTRY_VERIFY(socket.canReadLine());
    QTEST(socket.readLine().mid(9, 3), "status");
    QCOMPARE(m_served, 0);
}

void HttpTest::dropsAClientThatStalls()
{
    QCOMPARE(converse("POST / HTTP/1.1\r\nContent-"), "");
    QCOMPARE(converse("POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\nab"), "");
}

void HttpTest::makesRoomByClosingIdleConnections()
{
    std::array<QTcpSocket, 20> idlers;
    for (QTcpSocket &idler : idlers)
        idler.connectToHost(m_address.host, m_address.port);
    QCOMPARE(must(callServer(m_address.url(), {.body = "in"})).body, "in");
}

void HttpTest::letsNoValueAddAHeader()
{
    const HttpResponse response = must(callServer(m_address.url(), {.target = "?a%0D%0AInjected:%20yes"}));
    QCOMPARE(headerValue(response.headers, "echo"), "a  Injected: yes");
}

void HttpTest::answersNobodyOnceTheClientHasLeft()
{
    auto socket = std::make_unique<QTcpSocket>();
    socket->connectToHost(m_address.host, m_address.port);
    socket->write("GET /hold HTTP/1.1\r\n\r\n");
    QTRY_COMPARE(m_held.size(), 1U);
    socket.reset();
    QTRY_VERIFY(!m_held.front().lifetime());
    m_held.front().send({});
    QVERIFY(!m_held.front().startStream({}));
}

void HttpTest::tellsUnsentFromUncertainAndNeverResends()
{
    QCOMPARE(callServer(u"http://127.0.0.1:%1"_s.arg(freePort()), {}).error().code, ErrorCode::Unreachable);

    HttpClient client(QUrl(m_address.url()), {});
    const auto send = [&](const HttpCall &call) {
        return outcomeOf<HttpResponse>([&](auto context, auto done) { client.send(call, context, done); });
    };
    QCOMPARE(send({.target = "hold", .timeout = 300ms}).error().code, ErrorCode::NoReply);
    QCOMPARE(send({.body = QByteArray(900, 'x'), .largestReply = 100}).error().code, ErrorCode::TooLarge);

    QVERIFY(send({}));
    QTimer::singleShot(100ms, this, [this] { m_server.reset(); });
    QCOMPARE(send({.target = "hold"}).error().code, ErrorCode::NoReply);
    QCOMPARE(m_served, 4);
}

QTEST_GUILESS_MAIN(HttpTest)
#include "tst_http.moc"
