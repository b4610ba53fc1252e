#pragma once

#include "groupvault.h"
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
    QString start;            ///< Its start id, if it is known to be a Carillon executor.
    bool hasAnswered = false; ///< So `start` tells what it is.
    QByteArrayList tokens; ///< Those that it may be shown. None if the one that it registered with is no longer valid.
    bool isUnreachable = false;
    QString problem; ///< Why it is unreachable.
    SteadyTime unreachableSince;
    int openRuns = 0;
    /// It has refused a run for being busy with the job. Or it is the Go executor, which would mix up the results of a
    /// run and its replacement.
    bool hasNoQueue = false;
    SteadyTime heardAt; ///< Its last heartbeat, or when this admin could first have stored one.

    int checksUnderWay = 0;
    SteadyTime checkedAt;
    std::optional<SteadyTime> silentSince;
    int unansweredChecks = 0;
    /// Runs that were given up while it was silent, and that must not go on beside their successors.
    std::vector<std::pair<JobId, RunKey>> abandonedRuns;

    const QString &address() const { return record.address; }
    bool isCarillon() const { return !start.isEmpty(); }
    Endpoint endpoint() const;
};

struct GroupEntry
{
    GroupRecord record;
    GroupVault vault;
    QByteArrayList tokens; ///< The valid ones, newest first.
    QMap<QString, QString> secrets;
    QStringList maskedTexts;
    std::map<QString, Node> nodes;
    /// Those that should get runs, in routing order: as typed, or else sorted as XXL-JOB sorts them.
    std::vector<Node *> members;
    /// The members that answer.
    std::vector<Node *> usable;
    Router router;
    std::unordered_set<JobId> waitingJobs;

    /// Whether the group's runs may go to this node, drained or not.
    bool lists(const Node &node) const;
    bool accepts(const QByteArray &token) const;
    QString withSecretsMasked(const QString &text) const;
};

/// Groups and their executors, in memory.
class Registry
{
public:
    explicit Registry(const AdminKeys &keys) : m_keys(keys) {}

    const AdminKeys &keys() const { return m_keys; }
    /// The global ones, and every group's own.
    QByteArrayList allTokens() const;

    Result<> restore(const std::vector<GroupRecord> &groups, const std::vector<ExecutorRecord> &executors,
                     SteadyTime now);

    GroupEntry *find(GroupId id);
    GroupEntry *find(const QString &name);
    std::map<QString, GroupEntry> &all() { return m_groups; }

    /// Adds the group, or replaces its record.
    GroupEntry &save(const GroupRecord &record);
    void saveVault(GroupEntry &group, const GroupVault &vault);
    /// Adds the node if it is new.
    Node &node(GroupEntry &group, const QString &address);
    /// For an open run, whose executor may have been typed in and taken off the list since.
    Node &nodeInUse(GroupEntry &group, const QString &address);
    void remove(Node &node);
    /// No job or open fire may use it.
    void remove(GroupEntry &group);

    /// Has the next commit store the node's record.
    void touch(Node &node);
    /// To be called when a node has come, gone, been drained or changed its reachability.
    void refresh(GroupEntry &group);

    void collectWrites(WriteSet &writes);

private:
    GroupEntry &add(const GroupRecord &record);

    void refreshAccess(GroupEntry &group) const;

    const AdminKeys &m_keys;
    std::map<QString, GroupEntry> m_groups;
    std::unordered_map<GroupId, GroupEntry *> m_groupsById;
    std::set<const GroupRecord *> m_savedGroups;
    std::set<const ExecutorRecord *> m_touchedExecutors;
    std::vector<ExecutorRecord> m_removedExecutors;
    std::vector<GroupId> m_removedGroups;
    std::vector<GroupId> m_changedGroupIds;
};

} // namespace carillon
