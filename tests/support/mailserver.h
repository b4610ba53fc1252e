#pragma once

#include "certificates.h"
#include "childprocess.h"

namespace carillon {

/// A real SMTP server on loopback. With TLS it wants the login "carillon" and "mail-password". It refuses "nobody@".
class MailServer
{
public:
    struct Mail
    {
        QString to;
        QString subject;
        QString body;
        QStringList headers;
    };

    /// "starttls", "tls" or "plain"
    explicit MailServer(const QString &mode);

    quint16 port() const { return m_port; }
    QString authority() const { return m_authority.certificate(); }
    std::vector<Mail> mails() const;

private:
    Authority m_authority;
    QTemporaryDir m_folder;
    quint16 m_port = freePort();
    std::unique_ptr<ChildProcess> m_process;
};

} // namespace carillon
