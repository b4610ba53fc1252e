#include "groupvault.h"

namespace carillon {

template<>
constexpr auto jsonFields<GroupVault::Secret> =
    std::tuple{field("name", &GroupVault::Secret::name), field("value", &GroupVault::Secret::value),
               field("savedAt", &GroupVault::Secret::savedAt)};

template<>
constexpr auto jsonFields<GroupVault> =
    std::tuple{field("token", &GroupVault::token), field("previousToken", &GroupVault::previousToken),
               field("keepsGlobalToken", &GroupVault::keepsGlobalToken), field("secrets", &GroupVault::secrets)};

namespace {

QByteArray contextOf(GroupId group)
{
    return "group " + QByteArray::number(group.value);
}

} // namespace

QMap<QString, QString> GroupVault::variables() const
{
    QMap<QString, QString> values;
    for (const Secret &secret : secrets)
        values.insert(secret.name, secret.value);
    return values;
}

QString GroupVault::seal(const SecretBox &box, GroupId group) const
{
    return token ? box.seal(toJson(*this), contextOf(group)) : QString();
}

Result<GroupVault> GroupVault::open(const SecretBox &box, GroupId group, const QString &sealed)
{
    if (sealed.isEmpty())
        return GroupVault();
    const Result<QByteArray> plain = box.open(sealed, contextOf(group));
    return plain ? fromJson<GroupVault>(*plain, UnknownKeys::Ignore) : plain.error();
}

} // namespace carillon
