#pragma once

#include "json.h"

namespace carillon {

/// Each includes those before it. The database holds the names.
enum class Role { Viewer, Operator, Editor, Administrator };
template<>
inline constexpr auto enumNames<Role> = std::to_array<const char *>({"viewer", "operator", "editor", "administrator"});

/// What one caller may do: the user's roles, narrowed by the token's scope.
struct Rights
{
    struct InGroup
    {
        GroupId id;
        QString name;
        Role role = Role::Viewer;

        bool operator==(const InGroup &) const = default;
    };

    std::optional<Role> everywhere;
    std::vector<InGroup> groups;

    static Rights all() { return {Role::Administrator}; }

    bool isAdministrator() const { return everywhere == Role::Administrator; }
    bool allows(Role needed, GroupId group) const;
    bool allows(Role needed, const QString &group) const;
    bool allowsSomewhere(Role needed) const;
    /// To view that group, if these allow it, and nothing else.
    Rights narrowedTo(GroupId group) const;

    /// Whoever may not view a group gets `missing`, as if the thing did not exist.
    Result<> require(Role needed, GroupId group, const Error &missing) const;
    /// Of a job's "group/name".
    bool canSeeJob(const QString &fullName) const;

    bool operator==(const Rights &) const = default;
};

Error needsRole(Role role);

template<>
inline constexpr auto jsonFields<Rights::InGroup> =
    std::tuple{field("groupId", &Rights::InGroup::id), field("group", &Rights::InGroup::name),
               field("role", &Rights::InGroup::role)};

template<>
inline constexpr auto jsonFields<Rights> =
    std::tuple{field("everywhere", &Rights::everywhere), field("groups", &Rights::groups)};

} // namespace carillon
