#pragma once

#include "result.h"

namespace carillon {

/// A key that lives as long as its process, to which anyone who knows its public half can write (a sealed box).
class KeyPair
{
public:
    KeyPair();

    /// As hex digits.
    const QString &publicKey() const { return m_publicKey; }

    static Result<QByteArray> seal(const QByteArray &plain, const QString &publicKey);
    Result<QByteArray> open(const QByteArray &sealed) const;

private:
    QString m_publicKey;
    QByteArray m_secretKey;
};

} // namespace carillon
