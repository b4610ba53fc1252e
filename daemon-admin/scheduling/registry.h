#pragma once

#include "orders.h"
#include "records.h"
#include "router.h"

#include <set>
#include <unordered_set>

namespace carillon {

struct GroupEntry;

/// One executor of one group, known by its address exactly as it is spelled.
struct Node
{
    GroupEntry *group = nullptr;
    ExecutorRecord record;
    QString start; ///< Its start id, if it is known to be a Carillon executor.
    bool isUnreachable = false;
    int openRuns = 0;
    SteadyTime heardAt; ///< Its last heartbeat, or when this admin could first have stored one.

    int checksUnderWay = 0;
    SteadyTime checkedAt;
    std::optional<SteadyTime> silentSince;
    int unansweredChecks = 0;

    const QString &address() const { return record.address; }
    bool isCarillon() const { return !start.isEmpty(); }
    Endpoint endpoint() const;
};

struct GroupEntry
{
    GroupRecord record;
    std::map<QString, Node> nodes;
    /// Those that should get runs, in routing order: as typed, or else sorted as XXL-JOB sorts them.
    std::vector<Node *> members;
    /// The members that answer.
    std::vector<Node *> usable;
    Router router;
    std::unordered_set<JobId> waitingJobs;

    /// Whether the group's runs may go to this node, drained or not.
    bool lists(const Node &node) const;
};

/// Groups and their executors, in memory.
class Registry
{
public:
    void restore(const std::vector<GroupRecord> &groups, const std::vector<ExecutorRecord> &executors, SteadyTime now);

    GroupEntry *find(GroupId id);
    GroupEntry *find(const QString &name);
    std::map<QString, GroupEntry> &all() { return m_groups; }

    /// Adds the group, or replaces its record.
    GroupEntry &save(const GroupRecord &record);
    /// Adds the node if it is new.
    Node &node(GroupEntry &group, const QString &address);
    void remove(Node &node);

    /// Has the next commit store the node's record.
    void touch(Node &node);
    /// To be called when a node has come, gone, been drained or changed its reachability.
    void refresh(GroupEntry &group);

    void collectWrites(WriteSet &writes);

private:
    GroupEntry &add(const GroupRecord &record);

    std::map<QString, GroupEntry> m_groups;
    std::unordered_map<GroupId, GroupEntry *> m_groupsById;
    std::set<const GroupRecord *> m_savedGroups;
    std::set<const ExecutorRecord *> m_touchedExecutors;
    std::vector<ExecutorRecord> m_removedExecutors;
    std::vector<qint64> m_changedGroupIds;
};

} // namespace carillon
