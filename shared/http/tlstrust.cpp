#include "tlstrust.h"

#include "text.h"

#include <QFile>

namespace carillon {

Result<TlsTrust> TlsTrust::fromFile(const QString &path)
{
    TlsTrust trust;
    trust.m_path = path;
    trust.m_authorities = std::make_shared<QList<QSslCertificate>>();
    const Result<> loaded = trust.reload();
    return loaded ? Result<TlsTrust>(trust) : loaded.error();
}

Result<> TlsTrust::reload()
{
    if (!m_authorities)
        return {};
    const Result<QList<QSslCertificate>> authorities = readCertificates(m_path);
    if (!authorities)
        return authorities.error();
    *m_authorities = *authorities;
    return {};
}

QSslConfiguration TlsTrust::configuration() const
{
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setProtocol(QSsl::TlsV1_2OrLater);
    configuration.setPeerVerifyMode(QSslSocket::VerifyPeer);
    if (m_authorities)
        configuration.setCaCertificates(*m_authorities);
    return configuration;
}

Result<QList<QSslCertificate>> readCertificates(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error::invalid(path + ": " + file.errorString());
    const QList<QSslCertificate> certificates = QSslCertificate::fromDevice(&file);
    if (certificates.isEmpty())
        return Error::invalid(Problem::tr("%1 holds no certificate in PEM form").arg(path));
    return certificates;
}

} // namespace carillon
