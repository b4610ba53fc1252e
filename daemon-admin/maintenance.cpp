#include "maintenance.h"

#include "accountstore.h"
#include "auditing.h"
#include "channelkeeping.h"
#include "channelstore.h"
#include "groupstore.h"
#include "groupvault.h"
#include "migrations.h"
#include "scheduler.h"
#include "secrets.h"
#include "statestore.h"
#include "watchdog.h"

#include <QFileInfo>

#include <thread>

namespace carillon {

namespace {

using Work = std::function<Result<>(Database &, WriteSet &)>;

Result<> write(const AdminSettings &settings, const Clock &clock, const Work &work)
{
    const DatabaseAddress address = settings.databaseAddress();
    if (address.dialect == SqlDialect::Sqlite && !QFileInfo::exists(address.name))
        return Error{ErrorCode::NotFound, address.name,
                     "does not exist; give the admin's own --data, --database or --config"};
    Database database(address, Database::Role::Helper);
    if (const Result<> current = checkIsMigrated(database); !current)
        return current;
    return StateStore(database).interject([&](Control &, WriteSet &writes) { return work(database, writes); },
                                          clock.now());
}

} // namespace

Result<QString> resetPassword(const AdminSettings &settings, const QString &user, const Clock &clock)
{
    const QString password = QString::fromLatin1(randomHex(12));
    const Result<QString> hash = hashPassword(password);
    if (!hash)
        return hash.error();

    const Result<> written = write(settings, clock, [&](Database &database, WriteSet &writes) -> Result<> {
        const Result<std::vector<UserRecord>> users = AccountStore(database).users();
        const Result<std::vector<TokenRecord>> tokens = users ? AccountStore(database).tokens() : users.error();
        if (!tokens)
            return tokens.error();
        QStringList administrators;
        for (const UserRecord &known : *users) {
            if (known.name.compare(user, Qt::CaseInsensitive) == 0)
                writes.users.emplace_back(known).passwordHash = *hash;
            if (known.roles.isAdministrator)
                administrators.append(known.name);
        }
        if (writes.users.empty())
            return Error{ErrorCode::NotFound,
                         {},
                         "there is no user " + quoted(user) + "; the administrators are: " + administrators.join(", ")};
        for (const TokenRecord &token : *tokens) {
            if (token.isSignIn && token.userId == writes.users.front().id)
                writes.removedTokens.push_back(token.id);
        }
        writes.auditEntries.push_back(byMachineOwner(AuditAction::PasswordChanged, writes.users.front().name));
        return {};
    });
    if (!written)
        return written.error();
    waitUntilAdminsKnow();
    return password;
}

Result<QString> forgetSecrets(const AdminSettings &settings, const Clock &clock)
{
    std::optional<SecretBox> box;
    if (const Result<> read = QFileInfo::exists(settings.keyPath())
            ? assignFrom(SecretBox::withKeyFile(settings.keyPath()), box)
            : Result<>();
        !read)
        return read.error();
    std::vector<GroupRecord> groups;
    std::vector<ChannelRecord> channels;
    QStringList losses;
    const Result<> written = write(settings, clock, [&](Database &database, WriteSet &writes) {
        Result<> read = assignFrom(GroupStore(database).groups(), groups);
        for (GroupRecord &group : groups) {
            if (group.sealedVault.isEmpty() || (box && GroupVault::open(*box, group.id, group.sealedVault)))
                continue;
            group.sealedVault.clear();
            losses.append(group.spec.name + " has no secrets now, and takes the global executor token");
            writes.groups.push_back(&group);
            writes.auditEntries.push_back(
                byMachineOwner(AuditAction::SecretsForgotten, group.spec.name, group.spec.name));
        }
        if (read)
            read = assignFrom(ChannelStore(database).channels(), channels);
        for (ChannelRecord &channel : channels) {
            if (channel.sealedAccess.isEmpty() || (box && openAccess(*box, channel)))
                continue;
            channel.sealedAccess.clear();
            channel.hasSecret = false;
            losses.append("The channel " + channel.spec.name + " needs its URL and secret again");
            writes.alarms.channels.push_back(channel);
            writes.auditEntries.push_back(byMachineOwner(AuditAction::SecretsForgotten, channel.spec.name));
        }
        return read;
    });
    if (written && losses.isEmpty())
        return Error{ErrorCode::Conflict, settings.keyPath(), "opens all that is stored, so nothing was dropped"};
    return written ? Result<QString>(losses.join(u'\n')) : written.error();
}

void waitUntilAdminsKnow()
{
    std::this_thread::sleep_for(Scheduler::longestQuietOnDatabase + watchInterval + 200ms);
}

} // namespace carillon
