#include "secretbox.h"

#include "datafolder.h"
#include "secrets.h"
#include "sodiumbytes.h"

#include <sodium.h>

namespace carillon {

namespace {

constexpr int keySize = crypto_aead_xchacha20poly1305_ietf_KEYBYTES;
constexpr int nonceSize = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr int tagSize = crypto_aead_xchacha20poly1305_ietf_ABYTES;

} // namespace

Result<SecretBox> SecretBox::withKeyFile(const QString &path)
{
    const QByteArray fresh = randomHex(keySize);
    QFile file(path);
    if (const Result<> made = file.exists() ? Result<>() : writePrivateFile(path, fresh + '\n'); !made)
        return made.error();
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Storage, path, file.errorString()};

    SecretBox box;
    box.m_path = path;
    const QByteArray digits = file.read(1000).trimmed().toLower();
    box.m_key = QByteArray::fromHex(digits);
    if (box.m_key.size() != keySize || box.m_key.toHex() != digits)
        return Error{ErrorCode::Invalid, path, u"expected a key of %1 hex digits"_s.arg(2 * keySize)};
    return box;
}

QString SecretBox::seal(const QByteArray &plain, const QByteArray &context) const
{
    const QByteArray nonce = QByteArray::fromHex(randomHex(nonceSize));
    QByteArray cipher(plain.size() + tagSize, Qt::Uninitialized);
    crypto_aead_xchacha20poly1305_ietf_encrypt(out(cipher), nullptr, in(plain), plain.size(), in(context),
                                               context.size(), nullptr, in(nonce), in(m_key));
    return QString::fromLatin1(QByteArray(nonce + cipher).toBase64());
}

Result<QByteArray> SecretBox::open(const QString &sealed, const QByteArray &context) const
{
    const QByteArray bytes = QByteArray::fromBase64(sealed.toLatin1());
    const QByteArray cipher = bytes.mid(nonceSize);
    QByteArray plain(std::max<qsizetype>(cipher.size() - tagSize, 0), Qt::Uninitialized);
    if (cipher.size() < tagSize
        || crypto_aead_xchacha20poly1305_ietf_decrypt(out(plain), nullptr, nullptr, in(cipher), cipher.size(),
                                                      in(context), context.size(), in(bytes), in(m_key))
            != 0)
        return Error{ErrorCode::Conflict, m_path,
                     "this is not the key of the secrets in the database. Put that key here or, if it is lost, run "
                     "\"carillon-admin forget-secrets\""};
    return plain;
}

QString SecretBox::fingerprint() const
{
    return hashToken(m_key);
}

} // namespace carillon
