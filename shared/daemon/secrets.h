#pragma once

#include "result.h"

namespace carillon {

/// Random bytes as hex digits.
QByteArray randomHex(int bytes);

/// Takes the same time wherever the two differ.
bool isSameSecret(const QByteArray &one, const QByteArray &other);

/// What is stored of a token. A fast hash serves, because a token is random and long.
QString hashToken(const QByteArray &token);

/// For a setting: a token has to fit in an HTTP header.
Result<QByteArray> parseToken(const QString &text);

/// The same, but it may be empty, so that `checkExecutorToken` can say what is wrong with that.
Result<QByteArray> parseExecutorToken(const QString &text);

inline constexpr QLatin1StringView weakTokenSetting("unsafe-allow-weak-executor-token");
/// Refuses the tokens that XXL-JOB has shipped with, which everybody knows.
Result<> checkExecutorToken(const QByteArray &token, bool allowsWeak);

/// Argon2id. Both take tens of milliseconds and 64 MiB.
Result<QString> hashPassword(const QString &password);
bool passwordMatches(const QString &password, const QString &hash);

/// XXL-JOB's unsalted MD5 or SHA-256 of a password, inside Argon2id. `passwordMatches` takes that too.
Result<QString> wrapStockHash(const QString &hexDigits);
bool isWrappedHash(const QString &hash);
bool isStockHashOf(const QString &password, const QString &hexDigits);

} // namespace carillon
