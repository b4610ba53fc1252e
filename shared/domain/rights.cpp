#include "rights.h"

namespace carillon {

namespace {

template<class Matches>
bool hasRole(const Rights &rights, Role needed, Matches matches)
{
    return rights.everywhere >= needed || std::ranges::any_of(rights.groups, [&](const Rights::InGroup &group) {
               return group.role >= needed && matches(group);
           });
}

} // namespace

bool Rights::allows(Role needed, GroupId group) const
{
    return hasRole(*this, needed, [&](const InGroup &granted) { return granted.id == group; });
}

bool Rights::allows(Role needed, const QString &group) const
{
    return hasRole(*this, needed, [&](const InGroup &granted) { return granted.name == group; });
}

bool Rights::allowsSomewhere(Role needed) const
{
    return hasRole(*this, needed, [](const InGroup &) { return true; });
}

Rights Rights::narrowedTo(GroupId group) const
{
    return allows(Role::Viewer, group) ? Rights{.groups = {{group}}} : Rights();
}

Result<> Rights::require(Role needed, GroupId group, const Error &missing) const
{
    if (allows(needed, group))
        return {};
    return allows(Role::Viewer, group) ? needsRole(needed) : missing;
}

bool Rights::canSeeJob(const QString &fullName) const
{
    return everywhere || allows(Role::Viewer, fullName.section(u'/', 0, 0));
}

Error needsRole(Role role)
{
    const QString where = role == Role::Administrator ? QString() : u" in the group"_s;
    return {ErrorCode::Forbidden,
            {},
            "this needs the role " + nameOf(role) + where + ", which the user or the token lacks"};
}

} // namespace carillon
