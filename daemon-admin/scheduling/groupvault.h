#pragma once

#include "json.h"
#include "secretbox.h"

namespace carillon {

/// What is secret about a group. It is stored as one sealed text.
struct GroupVault
{
    struct Secret
    {
        QString name;
        QString value;
        Instant savedAt;
    };

    std::optional<QString> token;
    std::optional<QString> previousToken;
    bool keepsGlobalToken = false;
    std::vector<Secret> secrets;

    bool isRotating() const { return previousToken || keepsGlobalToken; }
    QMap<QString, QString> variables() const;

    /// Empty for an empty vault, which needs no key.
    QString seal(const SecretBox &box, GroupId group) const;
    static Result<GroupVault> open(const SecretBox &box, GroupId group, const QString &sealed);
};

/// What the admin is given at its start, and keeps out of the database.
struct AdminKeys
{
    SecretBox box;
    QByteArrayList globalTokens; ///< The present one, and during a rotation the one before.
    bool allowsWeakTokens = false;
};

} // namespace carillon
