#include "groupstore.h"

#include "bulkwrite.h"

namespace carillon {

namespace {

const QString executorColumns = "group_id, address, registered, drained, last_heartbeat, details, token_fingerprint, "
                                "dialect, runtime, reported_down";

} // namespace

Result<std::vector<GroupRecord>> GroupStore::groups()
{
    const auto read = [](SqlRow &row) -> Result<GroupRecord> {
        GroupRecord group;
        QString spec;
        row.read(group.id, group.version, spec, group.sealedVault);
        const Result<> known = assignFrom(fromJson<GroupSpec>(spec.toUtf8(), UnknownKeys::Ignore), group.spec);
        return known ? Result<GroupRecord>(group) : known.error();
    };
    return m_database.select<GroupRecord>("SELECT id, version, spec, sealed_vault FROM job_groups ORDER BY id", {},
                                          read);
}

Result<std::vector<ExecutorRecord>> GroupStore::executors()
{
    const auto read = [](SqlRow &row) {
        ExecutorRecord executor;
        QString details;
        row.read(executor.group, executor.address, executor.registered, executor.drained, executor.lastHeartbeat,
                 details, executor.tokenFingerprint, executor.dialect, executor.runtime, executor.isReportedDown);
        if (const auto known = fromJson<ExecutorDetails>(details.toUtf8(), UnknownKeys::Ignore))
            executor.details = *known;
        return executor;
    };
    return m_database.select<ExecutorRecord>("SELECT " + executorColumns + " FROM executors", {}, read);
}

void GroupStore::write(const WriteSet &writes)
{
    // First, because a new group may take a name that is freed here.
    for (const GroupId group : writes.removedGroups) {
        std::ignore = m_database.execute("DELETE FROM executors WHERE group_id = ?", {group});
        std::ignore = m_database.execute("DELETE FROM job_groups WHERE id = ?", {group});
    }

    BulkWrite groups(m_database, "job_groups", "id, name, version, spec, sealed_vault");
    for (const GroupRecord *group : writes.groups)
        groups.add(
            {group->id, group->spec.name, group->version, QString::fromUtf8(toJson(group->spec)), group->sealedVault});
    groups.upsert(1);

    for (const ExecutorRecord &executor : writes.removedExecutors)
        std::ignore = m_database.execute("DELETE FROM executors WHERE group_id = ? AND address = ?",
                                         {executor.group, executor.address});

    BulkWrite executors(m_database, "executors", executorColumns);
    for (const ExecutorRecord *executor : writes.executors) {
        executors.add({executor->group, executor->address, executor->registered, executor->drained,
                       executor->lastHeartbeat,
                       executor->details ? SqlValue(QString::fromUtf8(toJson(*executor->details))) : SqlValue(),
                       executor->tokenFingerprint, executor->dialect, executor->runtime, executor->isReportedDown});
    }
    executors.upsert(2);
}

} // namespace carillon
