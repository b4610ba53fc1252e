#pragma once

#include <QTemporaryDir>

namespace carillon {

/// A certificate authority of the test's own, made with the openssl program.
class Authority
{
public:
    Authority();

    QString certificate() const { return m_folder.filePath("authority.pem"); }
    /// Writes STEM.pem and STEM.key, for names such as "IP:127.0.0.1".
    void issue(const QString &stem, const QString &names, const QString &keyType = "ec") const;

private:
    QTemporaryDir m_folder;
};

} // namespace carillon
