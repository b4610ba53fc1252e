#pragma once

#include "adminlink.h"
#include "httpserver.h"
#include "registration.h"

#include <QUdpSocket>

namespace carillon {

/// Keeps the executor in its group: joins, sends heartbeats, and leaves.
class Registrar : public QObject
{
public:
    Registrar(AdminLink &admins, const QString &group, std::function<ExecutorDetails()> details);

    /// Registers `advertised` if it is given. An executor that listens on all interfaces otherwise registers the
    /// address from which it reaches the admin, which a bridge or a second network card cannot confuse.
    void join(const ListenAddress &listening, const QString &advertised);
    void leave(const std::function<void()> &done);

    bool isRegistered() const { return m_isRegistered; }

private:
    void beat();
    QByteArray registration() const;

    AdminLink &m_admins;
    QString m_group;
    std::function<ExecutorDetails()> m_details;
    QString m_address;
    QUdpSocket m_routeFinder;
    QAbstractSocket::NetworkLayerProtocol m_protocol = QAbstractSocket::AnyIPProtocol;
    QTimer m_nextBeat;
    bool m_isRegistered = false;
    bool m_isBeating = false;
    std::function<void()> m_left;
};

} // namespace carillon
