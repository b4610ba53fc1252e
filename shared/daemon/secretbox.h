#pragma once

#include "result.h"

namespace carillon {

/// Encrypts what is secret before it goes into the database, with a key that never does (XChaCha20-Poly1305).
class SecretBox
{
public:
    /// Makes the file, with a new key, if there is none.
    static Result<SecretBox> withKeyFile(const QString &path);

    /// `context` says where the text belongs, so that it opens nowhere else.
    QString seal(const QByteArray &plain, const QByteArray &context) const;
    Result<QByteArray> open(const QString &sealed, const QByteArray &context) const;

    /// Tells keys apart.
    QString fingerprint() const;

private:
    QString m_path;
    QByteArray m_key;
};

} // namespace carillon
