#include "secrets.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <sodium.h>

namespace carillon {

namespace {

void startSodium()
{
    static const bool started = sodium_init() >= 0;
    Q_ASSERT(started);
}

QByteArray digestOf(const QByteArray &bytes)
{
    QByteArray digest(crypto_hash_sha256_BYTES, Qt::Uninitialized);
    crypto_hash_sha256(reinterpret_cast<unsigned char *>(digest.data()),
                       reinterpret_cast<const unsigned char *>(bytes.constData()), bytes.size());
    return digest;
}

/// The same password, however the keyboard composed its accents.
QByteArray bytesOfPassword(const QString &password)
{
    return password.normalized(QString::NormalizationForm_C).toUtf8();
}

QString stockAlgorithmOf(const QString &hexDigits)
{
    return hexDigits.size() == 32 ? u"md5"_s : u"sha256"_s;
}

QByteArray stockHashOf(const QString &password, const QString &algorithm)
{
    return QCryptographicHash::hash(password.toUtf8(),
                                    algorithm == "md5" ? QCryptographicHash::Md5 : QCryptographicHash::Sha256)
        .toHex();
}

} // namespace

QByteArray randomHex(int bytes)
{
    startSodium();
    QByteArray random(bytes, Qt::Uninitialized);
    randombytes_buf(random.data(), bytes);
    return random.toHex();
}

bool isSameSecret(const QByteArray &one, const QByteArray &other)
{
    // Digests, so that the time does not tell the length either.
    const QByteArray first = digestOf(one);
    return sodium_memcmp(first.constData(), digestOf(other).constData(), first.size()) == 0;
}

QString hashToken(const QByteArray &token)
{
    return QString::fromLatin1(digestOf(token).toHex());
}

Result<QByteArray> parseToken(const QString &text)
{
    const QByteArray token = text.trimmed().toUtf8();
    if (token.isEmpty() || token.size() > 255
        || !std::ranges::all_of(token, [](char c) { return c >= ' ' && c <= '~'; }))
        return Error::invalid("must be 1 to 255 printable ASCII characters");
    return token;
}

Result<QByteArray> parseExecutorToken(const QString &text)
{
    return text.trimmed().isEmpty() ? QByteArray() : parseToken(text);
}

Result<> checkExecutorToken(const QByteArray &token, bool allowsWeak)
{
    if (allowsWeak || (!token.isEmpty() && token != "default_token"))
        return {};
    return Error::invalid(
        "an empty token or default_token lets anybody run code on the executors; during a migration, --"
        + weakTokenSetting + " on allows it");
}

Result<QString> hashPassword(const QString &password)
{
    startSodium();
    const QByteArray bytes = bytesOfPassword(password);
    std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
    if (crypto_pwhash_argon2id_str(hash.data(), bytes.constData(), bytes.size(),
                                   crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                   crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE)
        != 0)
        return Error{ErrorCode::Unavailable, {}, "there is not enough memory to hash a password"};
    return QString::fromLatin1(hash.data());
}

bool passwordMatches(const QString &password, const QString &hash)
{
    startSodium();
    const qsizetype start = std::max<qsizetype>(hash.indexOf(u'$'), 0);
    const QByteArray bytes = start > 0 ? stockHashOf(password, hash.first(start)) : bytesOfPassword(password);
    return crypto_pwhash_argon2id_str_verify(hash.sliced(start).toLatin1().constData(), bytes.constData(), bytes.size())
        == 0;
}

Result<QString> wrapStockHash(const QString &hexDigits)
{
    static const QRegularExpression shape(R"(\A(?:[0-9a-fA-F]{32}){1,2}\z)");
    const Result<QString> hash = shape.match(hexDigits).hasMatch()
        ? hashPassword(hexDigits.toLower())
        : Error::invalid("the stored password is neither an MD5 nor a SHA-256 hash");
    return hash ? Result<QString>(stockAlgorithmOf(hexDigits) + *hash) : hash;
}

bool isWrappedHash(const QString &hash)
{
    return hash.indexOf(u'$') > 0;
}

bool isStockHashOf(const QString &password, const QString &hexDigits)
{
    return stockHashOf(password, stockAlgorithmOf(hexDigits)) == hexDigits.toLower().toLatin1();
}

} // namespace carillon
