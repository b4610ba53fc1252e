#include "keypair.h"

#include "secrets.h"
#include "sodiumbytes.h"

#include <sodium.h>

namespace carillon {

KeyPair::KeyPair() : m_secretKey(crypto_box_SECRETKEYBYTES, Qt::Uninitialized)
{
    QByteArray key(crypto_box_PUBLICKEYBYTES, Qt::Uninitialized);
    crypto_box_seed_keypair(out(key), out(m_secretKey), in(QByteArray::fromHex(randomHex(crypto_box_SEEDBYTES))));
    m_publicKey = QString::fromLatin1(key.toHex());
}

Result<QByteArray> KeyPair::seal(const QByteArray &plain, const QString &publicKey)
{
    const QByteArray key = QByteArray::fromHex(publicKey.toLatin1());
    QByteArray sealed(plain.size() + crypto_box_SEALBYTES, Qt::Uninitialized);
    if (key.size() != crypto_box_PUBLICKEYBYTES || crypto_box_seal(out(sealed), in(plain), plain.size(), in(key)) != 0)
        return Error{ErrorCode::Invalid, publicKey, "is no public key"};
    return sealed;
}

Result<QByteArray> KeyPair::open(const QByteArray &sealed) const
{
    QByteArray plain(std::max<qsizetype>(sealed.size() - crypto_box_SEALBYTES, 0), Qt::Uninitialized);
    if (crypto_box_seal_open(out(plain), in(sealed), sealed.size(), in(QByteArray::fromHex(m_publicKey.toLatin1())),
                             in(m_secretKey))
        != 0)
        return Error::invalid("it is damaged, or sealed for another key");
    return plain;
}

} // namespace carillon
