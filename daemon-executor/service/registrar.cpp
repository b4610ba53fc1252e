#include "registrar.h"

#include <QLoggingCategory>
#include <QNetworkProxy>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(registrarLog, "carillon.registrar", QtInfoMsg)

constexpr Duration pauseAfterFailure = 500ms;

QString completed(const QString &advertised, const ListenAddress &listening)
{
    if (advertised.isEmpty() || hasScheme(advertised))
        return advertised;
    QUrl url((listening.isSecure ? u"https://"_s : u"http://"_s) + advertised);
    url.setPort(url.port(listening.port));
    return url.toString(QUrl::StripTrailingSlash) + u'/';
}

} // namespace

Registrar::Registrar(AdminLink &admins, const QString &group, std::function<ExecutorDetails()> details)
    : m_admins(admins)
    , m_group(group)
    , m_details(std::move(details))
{
    m_nextBeat.setSingleShot(true);
    connect(&m_nextBeat, &QTimer::timeout, this, &Registrar::beat);
}

void Registrar::join(const ListenAddress &listening, const QString &advertised)
{
    const bool isEverywhere = listening.host.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress);
    m_address = advertised.isEmpty() && !isEverywhere ? listening.url() : completed(advertised, listening);

    // Connecting a UDP socket sends nothing, and makes the system choose the source address.
    m_routeFinder.setProxy(QNetworkProxy::NoProxy);
    m_protocol = listening.host.protocol();
    connect(&m_routeFinder, &QUdpSocket::connected, this, [this, listening] {
        m_address = ListenAddress{m_routeFinder.localAddress(), listening.port, listening.isSecure}.url();
        m_nextBeat.start(0ms);
    });
    connect(&m_routeFinder, &QUdpSocket::errorOccurred, this, [this] {
        qCWarning(registrarLog).noquote()
            << "no route to" << m_admins.currentAdmin().host() << "-" << m_routeFinder.errorString();
        m_nextBeat.start(5s);
    });
    beat();
}

void Registrar::beat()
{
    m_routeFinder.abort();
    if (m_left)
        return;
    if (m_address.isEmpty()) {
        const QUrl &admin = m_admins.currentAdmin();
        m_routeFinder.connectToHost(admin.host(), admin.port(80), QIODevice::ReadWrite, m_protocol);
        return;
    }
    m_isBeating = true;
    m_admins.post("api/registry", registration(), this, [this](bool isStored) {
        m_isBeating = false;
        if (std::exchange(m_isRegistered, isStored) != isStored && isStored)
            qCInfo(registrarLog).noquote() << "registered as" << m_address << "in the group" << m_group;
        if (m_left)
            leave(m_left);
        else
            m_nextBeat.start(isStored ? heartbeatInterval : pauseAfterFailure);
    });
}

void Registrar::leave(const std::function<void()> &done)
{
    m_left = done;
    // A heartbeat that is on its way could otherwise arrive last, and register the executor again.
    if (m_isBeating)
        return;
    if (m_address.isEmpty())
        done();
    else
        m_admins.post("api/registryRemove", registration(), this, [done](bool) { done(); });
}

QByteArray Registrar::registration() const
{
    return toJson(Registration{.group = m_group, .address = m_address, .details = m_details()});
}

} // namespace carillon
