#pragma once

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

#include <functional>

namespace carillon {

/// A relay on loopback that passes bytes on to one port, until it is told to do otherwise.
class Wiretap : public QTcpServer
{
public:
    enum class Verdict {
        Pass,
        Cut,      ///< The server never gets these bytes.
        CutReply, ///< It gets them, and the connection breaks as it answers.
        Hold,     ///< Nothing more goes to the server, and the connection stays open.
    };

    explicit Wiretap(quint16 serverPort);

    /// Sees what clients send. It is dropped after the first verdict that is not to pass.
    std::function<Verdict(const QByteArray &)> judge;
    /// Holds every connection, and cuts them when it ends.
    void setSilent(bool isSilent);

private:
    struct Line;

    void incomingConnection(qintptr descriptor) override;
    void passOn(Line &line);

    quint16 m_serverPort;
    bool m_isSilent = false;
};

} // namespace carillon
