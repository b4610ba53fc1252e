#include "registry.h"

#include "groupsecrets.h"
#include "secrets.h"

namespace carillon {

Endpoint Node::endpoint() const
{
    const Dialect likeliest = isCarillon() || hasScheme(address()) ? Dialect::Json : Dialect::Hessian;
    return {record.group,   group->record.spec.name,
            record.address, isCarillon(),
            tokens,         record.dialect.value_or(likeliest),
            record.runtime};
}

bool GroupEntry::lists(const Node &node) const
{
    return record.spec.addresses.isEmpty() ? node.record.registered && !node.tokens.isEmpty()
                                           : record.spec.addresses.contains(node.address());
}

bool GroupEntry::accepts(const QByteArray &token) const
{
    return std::ranges::any_of(tokens, [&](const QByteArray &valid) { return isSameSecret(valid, token); });
}

QString GroupEntry::withSecretsMasked(const QString &text) const
{
    return maskSecrets(text, maskedTexts);
}

QByteArrayList Registry::allTokens() const
{
    QByteArrayList tokens = m_keys.globalTokens;
    for (const auto &[name, group] : m_groups) {
        if (group.vault.token)
            tokens += group.tokens;
    }
    return tokens;
}

Result<> Registry::restore(const std::vector<GroupRecord> &groups, const std::vector<ExecutorRecord> &executors,
                           SteadyTime now)
{
    for (const GroupRecord &group : groups) {
        if (const Result<> opened =
                assignFrom(GroupVault::open(m_keys.box, group.id, group.sealedVault), add(group).vault);
            !opened)
            return opened;
    }
    for (const ExecutorRecord &executor : executors) {
        // As read by an admin that does not lead, the executor can be newer than the groups.
        if (!find(executor.group))
            continue;
        Node &restored = node(*find(executor.group), executor.address);
        restored.record = executor;
        restored.start = executor.details ? executor.details->start : QString();
        restored.heardAt = now;
        restored.hasNoQueue = executor.runtime == Runtime::Go;
        // It is asked until it answers, which ends the alarm.
        restored.isUnreachable = executor.isReportedDown;
        if (restored.isUnreachable)
            restored.problem = "it has not answered since it was reported down";
    }
    for (auto &[name, group] : m_groups)
        refresh(group);
    m_changedGroupIds.clear();
    return {};
}

GroupEntry *Registry::find(GroupId id)
{
    const auto group = m_groupsById.find(id);
    return group == m_groupsById.end() ? nullptr : group->second;
}

GroupEntry *Registry::find(const QString &name)
{
    const auto group = m_groups.find(name);
    return group == m_groups.end() ? nullptr : &group->second;
}

GroupEntry &Registry::add(const GroupRecord &record)
{
    GroupEntry &group = m_groups[record.spec.name];
    group.record = record;
    m_groupsById[record.id] = &group;
    return group;
}

GroupEntry &Registry::save(const GroupRecord &record)
{
    GroupEntry &group = add(record);
    m_savedGroups.insert(&group.record);
    refresh(group);
    return group;
}

void Registry::saveVault(GroupEntry &group, const GroupVault &vault)
{
    group.vault = vault;
    GroupRecord record = group.record;
    record.sealedVault = vault.seal(m_keys.box, record.id);
    save(record);
}

Node &Registry::node(GroupEntry &group, const QString &address)
{
    return group.nodes.try_emplace(address, Node{&group, {group.record.id, address}}).first->second;
}

Node &Registry::nodeInUse(GroupEntry &group, const QString &address)
{
    Node &used = node(group, address);
    if (used.record.tokenFingerprint.isEmpty())
        used.tokens = group.tokens;
    ++used.openRuns;
    return used;
}

void Registry::remove(Node &node)
{
    GroupEntry &group = *node.group;
    m_touchedExecutors.erase(&node.record);
    m_removedExecutors.push_back(node.record);
    group.nodes.erase(m_removedExecutors.back().address);
    refresh(group);
}

void Registry::remove(GroupEntry &group)
{
    const GroupId id = group.record.id;
    for (const auto &[address, known] : group.nodes)
        m_touchedExecutors.erase(&known.record);
    m_savedGroups.erase(&group.record);
    m_groupsById.erase(id);
    m_groups.erase(QString(group.record.spec.name));
    m_removedGroups.push_back(id);
    m_changedGroupIds.push_back(id);
}

void Registry::touch(Node &node)
{
    m_touchedExecutors.insert(&node.record);
    m_changedGroupIds.push_back(node.record.group);
}

void Registry::refreshAccess(GroupEntry &group) const
{
    const GroupVault &vault = group.vault;
    group.tokens.clear();
    for (const std::optional<QString> &own : {vault.token, vault.previousToken}) {
        // One that was stored during a migration is of no use once that is over.
        if (own && checkExecutorToken(own->toLatin1(), m_keys.allowsWeakTokens))
            group.tokens.append(own->toLatin1());
    }
    if (!vault.token || vault.keepsGlobalToken)
        group.tokens += m_keys.globalTokens;
    group.secrets = vault.variables();
    group.maskedTexts = textsToMask(group.secrets.values());

    // One that registered is shown only the token that it has itself, or an old token would be a way to get the new.
    QHash<QString, QByteArrayList> byFingerprint;
    for (const QByteArray &token : std::as_const(group.tokens))
        byFingerprint.insert(hashToken(token), {token});
    for (auto &[address, known] : group.nodes) {
        const bool wasTypedIn =
            known.record.tokenFingerprint.isEmpty() || group.record.spec.addresses.contains(address);
        known.tokens = wasTypedIn ? group.tokens : byFingerprint.value(known.record.tokenFingerprint);
    }
}

void Registry::refresh(GroupEntry &group)
{
    group.members.clear();
    for (const QString &address : std::as_const(group.record.spec.addresses))
        group.members.push_back(&node(group, address));
    refreshAccess(group);
    if (group.members.empty()) {
        for (auto &[address, known] : group.nodes) {
            if (group.lists(known))
                group.members.push_back(&known);
        }
    }
    std::erase_if(group.members, [](const Node *member) { return member->record.drained; });

    group.usable.clear();
    QStringList addresses;
    for (Node *member : group.members) {
        if (!member->isUnreachable) {
            group.usable.push_back(member);
            addresses.append(member->address());
        }
    }
    group.router = Router(addresses);
    m_changedGroupIds.push_back(group.record.id);
}

void Registry::collectWrites(WriteSet &writes)
{
    writes.groups.assign_range(m_savedGroups);
    writes.executors.assign_range(m_touchedExecutors);
    writes.removedExecutors = std::exchange(m_removedExecutors, {});
    writes.removedGroups = std::exchange(m_removedGroups, {});
    writes.changedGroups = std::exchange(m_changedGroupIds, {});
    m_savedGroups.clear();
    m_touchedExecutors.clear();
}

} // namespace carillon
