#pragma once

#include "rights.h"

namespace carillon {

inline const QString firstUserName = "admin";

struct Grant
{
    QString group;
    Role role = Role::Viewer;

    bool operator==(const Grant &) const = default;
};

template<>
inline constexpr auto jsonFields<Grant> =
    std::tuple{requiredField("group", &Grant::group), requiredField("role", &Grant::role)};

struct UserRoles
{
    bool isAdministrator = false;
    std::vector<Grant> grants;

    bool operator==(const UserRoles &) const = default;
};

template<>
inline constexpr auto jsonFields<UserRoles> =
    std::tuple{field("administrator", &UserRoles::isAdministrator), field("grants", &UserRoles::grants)};

struct User
{
    UserId id;
    QString name;
    UserRoles roles;
    qint64 version = 0;

    bool operator==(const User &) const = default;
};

template<>
inline constexpr auto jsonFields<User> = std::tuple{requiredField("id", &User::id), field("name", &User::name),
                                                    embeddedFields(&User::roles), field("version", &User::version)};

struct NewUser
{
    QString name;
    UserRoles roles;
    std::optional<QString> password; ///< Without one, the user acts through API tokens only.
};

template<>
inline constexpr auto jsonFields<NewUser> =
    std::tuple{requiredField("name", &NewUser::name), embeddedFields(&NewUser::roles),
               sparseField("password", &NewUser::password)};

/// Replaces a user's roles, unless someone else has changed the user since `version`.
struct UserUpdate
{
    UserRoles roles;
    qint64 version = 0;
    std::optional<QString> password;
};

template<>
inline constexpr auto jsonFields<UserUpdate> =
    std::tuple{embeddedFields(&UserUpdate::roles), requiredField("version", &UserUpdate::version),
               sparseField("password", &UserUpdate::password)};

struct PasswordChange
{
    QString current;
    QString password;
};

template<>
inline constexpr auto jsonFields<PasswordChange> = std::tuple{requiredField("current", &PasswordChange::current),
                                                              requiredField("password", &PasswordChange::password)};

/// A token never allows more than its user's roles do at the time of the call.
struct TokenScope
{
    Role role = Role::Administrator; ///< The highest that it acts with.
    QStringList groups;              ///< If there are any, the only ones.

    bool operator==(const TokenScope &) const = default;
};

template<>
inline constexpr auto jsonFields<TokenScope> =
    std::tuple{field("role", &TokenScope::role), field("groups", &TokenScope::groups)};

/// An API token or a sign-in.
struct Token
{
    TokenId id;
    QString user;
    QString name;
    bool isSignIn = false;
    TokenScope scope;
    Instant createdAt;
    QString createdFrom;
    std::optional<Instant> expiresAt;
    std::optional<Instant> lastUsedAt; ///< To the minute
    QString secret;                    ///< Only in the answer that makes the token.

    bool operator==(const Token &) const = default;
};

template<>
inline constexpr auto jsonFields<Token> = std::tuple{
    requiredField("id", &Token::id),
    field("user", &Token::user),
    field("name", &Token::name),
    field("signIn", &Token::isSignIn),
    embeddedFields(&Token::scope),
    field("createdAt", &Token::createdAt),
    field("createdFrom", &Token::createdFrom),
    field("expiresAt", &Token::expiresAt),
    field("lastUsedAt", &Token::lastUsedAt),
    sparseField("token", &Token::secret),
};

struct NewToken
{
    QString name;
    QString user; ///< Another than the caller, for administrators.
    TokenScope scope;
    Duration lifetime = 90 * 24h; ///< 0: for ever
};

template<>
inline constexpr auto jsonFields<NewToken> =
    std::tuple{requiredField("name", &NewToken::name), sparseField("user", &NewToken::user),
               embeddedFields(&NewToken::scope), field("lifetime", &NewToken::lifetime)};

} // namespace carillon
