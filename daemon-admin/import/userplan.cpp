#include "userplan.h"

#include "jobrules.h"
#include "secrets.h"

namespace carillon {

namespace {

using Topic = ImportReport::Topic;

bool hasShippedPassword(const StockUserRow &user)
{
    return isStockHashOf("123456", user.passwordHash);
}

bool isAmong(const std::vector<UserRecord> &users, const QString &name)
{
    return std::ranges::any_of(
        users, [&](const UserRecord &user) { return user.name.compare(name, Qt::CaseInsensitive) == 0; });
}

bool cameBefore(const Present &present, const StockUserRow &user)
{
    return present.state && present.state->users.contains(user.name, Qt::CaseInsensitive);
}

UserRoles rolesOf(const StockUserRow &user, ImportPlan &plan)
{
    if (user.isAdministrator)
        return {true};
    const QStringList allowed = itemsOfStockList(user.groups);
    // By name: whether the user had every group that has gone into it, and whether any.
    std::map<QString, std::pair<bool, bool>> groups;
    for (const auto &[id, home] : plan.homes) {
        auto &[hadAll, hadAny] = groups.try_emplace(home.spec.name, true, false).first->second;
        hadAll &= allowed.contains(id.text());
        hadAny |= allowed.contains(id.text());
    }
    UserRoles roles;
    for (const auto &[name, had] : groups) {
        if (had.first)
            roles.grants.push_back({name, Role::Editor});
        else if (had.second)
            plan.report.note(Topic::Names, "user " + quoted(user.name),
                             "gets no role in " + quoted(name) + ", having had only some of the groups of that name");
    }
    return roles;
}

} // namespace

QHash<QString, QString> wrapPasswords(const StockCatalog &source, const Present &present)
{
    QHash<QString, QString> hashes;
    for (const StockUserRow &user : source.users) {
        if (hasShippedPassword(user) || cameBefore(present, user) || isAmong(present.users, user.name))
            continue;
        if (const Result<QString> hash = wrapStockHash(user.passwordHash))
            hashes.insert(user.name, *hash);
    }
    return hashes;
}

void planUsers(const StockCatalog &source, const Present &present, const QHash<QString, QString> &hashes,
               ImportPlan &plan)
{
    for (const StockUserRow &user : source.users) {
        if (!cameBefore(present, user))
            plan.state.users.append(user.name);
        const QString subject = "user " + quoted(user.name);
        const QString shipped =
            hasShippedPassword(user) ? u"has the shipped password 123456 in XXL-JOB, and "_s : QString();
        if (const Result<> valid = checkAccountName(user.name); !valid) {
            plan.report.note(Topic::NotImported, subject, "the name " + valid.error().detail);
        } else if (isAmong(present.users, user.name) || isAmong(plan.users, user.name)) {
            ++plan.report.users.unchanged;
            if (!cameBefore(present, user))
                plan.report.note(Topic::Credentials, subject,
                                 shipped + "keeps the password and roles of Carillon's user of that name");
        } else if (cameBefore(present, user)) {
            plan.report.note(Topic::Diverged, subject, "has been deleted here");
        } else {
            ++plan.report.users.created;
            plan.users.push_back(
                {{{++plan.control.lastUser.value}, user.name, rolesOf(user, plan), 1}, hashes.value(user.name)});
            if (!hashes.contains(user.name))
                plan.report.note(Topic::Credentials, subject,
                                 shipped
                                     + "cannot sign in until \"carillon-admin reset-password\" has set a new password");
        }
    }
}

} // namespace carillon
