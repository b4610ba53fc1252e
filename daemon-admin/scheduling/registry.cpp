#include "registry.h"

namespace carillon {

Endpoint Node::endpoint() const
{
    return {record.group, group->record.spec.name, record.address, isCarillon()};
}

bool GroupEntry::lists(const Node &node) const
{
    return record.spec.addresses.isEmpty() ? node.record.registered : record.spec.addresses.contains(node.address());
}

void Registry::restore(const std::vector<GroupRecord> &groups, const std::vector<ExecutorRecord> &executors,
                       SteadyTime now)
{
    for (const GroupRecord &group : groups)
        add(group);
    for (const ExecutorRecord &executor : executors) {
        Node &restored = node(*m_groupsById.at(executor.group), executor.address);
        restored.record = executor;
        restored.start = executor.details ? executor.details->start : QString();
        restored.heardAt = now;
    }
    for (auto &[name, group] : m_groups)
        refresh(group);
    m_changedGroupIds.clear();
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

Node &Registry::node(GroupEntry &group, const QString &address)
{
    return group.nodes.try_emplace(address, Node{&group, {group.record.id, address}}).first->second;
}

void Registry::remove(Node &node)
{
    GroupEntry &group = *node.group;
    m_touchedExecutors.erase(&node.record);
    m_removedExecutors.push_back(node.record);
    group.nodes.erase(m_removedExecutors.back().address);
    refresh(group);
}

void Registry::touch(Node &node)
{
    m_touchedExecutors.insert(&node.record);
    m_changedGroupIds.push_back(node.record.group.value);
}

void Registry::refresh(GroupEntry &group)
{
    group.members.clear();
    for (const QString &address : std::as_const(group.record.spec.addresses))
        group.members.push_back(&node(group, address));
    if (group.members.empty()) {
        for (auto &[address, known] : group.nodes) {
            if (known.record.registered)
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
    m_changedGroupIds.push_back(group.record.id.value);
}

void Registry::collectWrites(WriteSet &writes)
{
    writes.groups.assign(m_savedGroups.begin(), m_savedGroups.end());
    writes.executors.assign(m_touchedExecutors.begin(), m_touchedExecutors.end());
    writes.removedExecutors = std::exchange(m_removedExecutors, {});
    writes.change.groups = IdSet::of(std::exchange(m_changedGroupIds, {}));
    m_savedGroups.clear();
    m_touchedExecutors.clear();
}

} // namespace carillon
