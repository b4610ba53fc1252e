#pragma once

#include "json.h"

namespace carillon {

/// Gives a group an executor token of its own.
struct NewGroupToken
{
    std::optional<QString> token; ///< Generated if there is none.
    bool keepPrevious = false;    ///< The token that was valid until now stays so until it is retired.
};

template<>
inline constexpr auto jsonFields<NewGroupToken> =
    std::tuple{sparseField("token", &NewGroupToken::token), field("keepPrevious", &NewGroupToken::keepPrevious)};

struct GroupToken
{
    QString token;
};

template<>
inline constexpr auto jsonFields<GroupToken> = std::tuple{requiredField("token", &GroupToken::token)};

struct NewSecret
{
    QString name;
    QString value;
};

template<>
inline constexpr auto jsonFields<NewSecret> =
    std::tuple{requiredField("name", &NewSecret::name), requiredField("value", &NewSecret::value)};

/// All that the API ever tells of a secret.
struct SecretInfo
{
    QString name;
    std::optional<Instant> savedAt;

    bool operator==(const SecretInfo &) const = default;
};

template<>
inline constexpr auto jsonFields<SecretInfo> =
    std::tuple{requiredField("name", &SecretInfo::name), sparseField("savedAt", &SecretInfo::savedAt)};

inline constexpr qsizetype shortestSecret = 4;

/// What to mask for these values: each whole and, because programs change line ends, each longer line by itself.
QStringList textsToMask(const QStringList &values);
QString maskSecrets(const QString &text, const QStringList &secrets);

} // namespace carillon
