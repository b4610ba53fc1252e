#pragma once

#include "clock.h"
#include "httpparser.h"
#include "tlstrust.h"

#include <QPointer>
#include <QTcpSocket>
#include <QUrl>

namespace carillon {

/// One connection of an HttpClient. Once closed it stays closed.
class HttpClientConnection : public QObject
{
    Q_OBJECT

public:
    struct Exchange
    {
        QByteArray request;
        Duration timeout;
        qint64 largestReply = 0;
        std::function<void(const QByteArray &)> receive;
        QPointer<const QObject> context;
        Callback<HttpResponse> done;
        std::function<bool()> isStillWanted;
    };

    HttpClientConnection(const QUrl &server, const TlsTrust &trust, QObject *parent);
    ~HttpClientConnection() override;

    bool isFree() const { return m_phase == Phase::Free; }
    bool isClosed() const { return m_phase == Phase::Closed; }

    void start(Exchange exchange);
    void tick(Duration passed);

private:
    enum class Phase { New, Connecting, Sent, Free, Closed };

    void writeRequest();
    void readReply();
    void onBroken();
    void complete();
    void fail(ErrorCode code, const QString &detail);
    void close();

    QUrl m_server;
    QTcpSocket *m_socket;
    HttpParser m_parser{HttpParser::Kind::Responses};
    Exchange m_exchange;
    Phase m_phase = Phase::New;
    Duration m_waited{};
};

} // namespace carillon
