#include "daemontls.h"

#include <QDateTime>
#include <QFile>
#include <QLoggingCategory>
#include <QSslKey>

#include <openssl/x509.h>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(tlsLog, "carillon.tls", QtInfoMsg)

Result<QSslKey> readKeyOf(const QSslCertificate &certificate, const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error::invalid(path + ": " + file.errorString());
    const QSslKey key(&file, certificate.publicKey().algorithm());
    if (key.isNull())
        return Error::invalid(path + " holds no unencrypted RSA or EC key in PEM form that could be the certificate's");

    // Qt would notice a mismatch only as each handshake fails.
    const QByteArray der = key.toDer();
    const auto *bytes = reinterpret_cast<const unsigned char *>(der.constData());
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> parsed(d2i_AutoPrivateKey(nullptr, &bytes, der.size()),
                                                                     EVP_PKEY_free);
    if (!parsed || X509_check_private_key(static_cast<X509 *>(certificate.handle()), parsed.get()) != 1)
        return Error::invalid(path + " is not the key of the certificate");
    return key;
}

Result<> checkIsCurrent(const QString &path, Instant now)
{
    const Result<QList<QSslCertificate>> chain = readCertificates(path);
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(toEpochMs(now));
    if (chain && (time < chain->first().effectiveDate() || time > chain->first().expiryDate()))
        return Error::invalid(path + " has expired, or is not valid yet");
    return {};
}

} // namespace

void DaemonTls::addTo(Settings &settings)
{
    settings.add("tls-cert", "FILE", "Serve HTTPS with this PEM certificate and its chain.", {}, certificateFile,
                 parseNonEmpty);
    settings.add("tls-key", "FILE", "The certificate's PEM key.", {}, keyFile, parseNonEmpty);
    settings.add("tls-ca", "FILE", "Believe these PEM authorities, in place of the system's.", {}, trust,
                 TlsTrust::fromFile);
}

Result<> DaemonTls::secure(HttpServer &server) const
{
    if (certificateFile.isEmpty() != keyFile.isEmpty())
        return Error::invalid("--tls-cert and --tls-key go together");
    if (certificateFile.isEmpty())
        return {};
    const Result<QList<QSslCertificate>> chain = readCertificates(certificateFile);
    if (!chain)
        return chain.error().within("--tls-cert");
    const Result<QSslKey> key = readKeyOf(chain->first(), keyFile);
    if (!key)
        return key.error().within("--tls-key");

    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setProtocol(QSsl::TlsV1_2OrLater);
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone); // Clients prove themselves with tokens.
    configuration.setCaCertificates({});
    configuration.setLocalCertificateChain(*chain);
    configuration.setPrivateKey(*key);
    server.setTls(configuration);
    return {};
}

void DaemonTls::reload(HttpServer &server, Instant now)
{
    const Result<> trusted = trust.reload();
    const Result<> isCurrent = checkIsCurrent(certificateFile, now);
    const Result<> secured = isCurrent ? secure(server) : isCurrent;
    if (trusted && secured)
        qCInfo(tlsLog) << "certificates reloaded";
    else
        qCWarning(tlsLog).noquote() << "keeping the old certificate:" << (trusted ? secured : trusted).error().text();
}

void warnIfInTheClear(const ListenAddress &address)
{
    if (!address.isSecure && !address.host.isLoopback())
        qCWarning(tlsLog)
            << "serving beyond this machine without TLS, so tokens and scripts travel in the clear; see --tls-cert";
}

} // namespace carillon
