#pragma once

#include "result.h"

#include <QSslConfiguration>

#include <memory>

namespace carillon {

/// Whom a client believes: the system's certificate authorities, or only those in one file. Nothing turns checks off.
/// Copies share what is loaded, so a reload reaches every client. For one thread.
class TlsTrust
{
public:
    TlsTrust() = default;
    static Result<TlsTrust> fromFile(const QString &path);

    /// Keeps what it has if the file is bad.
    Result<> reload();
    QSslConfiguration configuration() const;

private:
    QString m_path;
    std::shared_ptr<QList<QSslCertificate>> m_authorities;
};

/// The certificates in a PEM file; at least one.
Result<QList<QSslCertificate>> readCertificates(const QString &path);

} // namespace carillon
