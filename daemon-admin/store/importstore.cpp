#include "importstore.h"

#include "bulkwrite.h"
#include "run.h"

namespace carillon {

namespace {

template<class Value, class Read>
Result<std::map<JobId, Value>> selectByJob(Database &database, const QString &sql, Read read)
{
    std::map<JobId, Value> values;
    const Result<> all = database.forEachRow(sql, {}, [&](SqlRow &row) -> Result<> {
        read(row, values[SqlRow::only<JobId>(row)]);
        return {};
    });
    return all ? Result<std::map<JobId, Value>>(std::move(values)) : all.error();
}

} // namespace

template<>
constexpr auto jsonFields<ImportState> = std::tuple{
    field("firstOwnRun", &ImportState::firstOwnRun),
    field("importedAt", &ImportState::importedAt),
    field("cronZone", &ImportState::cronZone),
    field("databaseZone", &ImportState::databaseZone),
    sparseField("groups", &ImportState::groups),
    field("users", &ImportState::users),
    sparseField("firingGroups", &ImportState::firingGroups),
};

Result<std::optional<ImportState>> ImportStore::state()
{
    std::optional<ImportState> state;
    const Result<> read = m_database.forEachRow("SELECT facts, history_until FROM import_state", {}, [&](SqlRow &row) {
        const Result<> known =
            assignFrom(fromJson<ImportState>(SqlRow::only<QString>(row).toUtf8(), UnknownKeys::Ignore), state);
        if (known)
            row.read(state->historyUntil);
        return known;
    });
    return read ? Result<std::optional<ImportState>>(state) : read.error();
}

Result<ImportedJobs> ImportStore::jobs()
{
    return selectByJob<ImportMark>(
        m_database, "SELECT id, revision, version, added_at FROM imported_jobs",
        [](SqlRow &row, ImportMark &mark) { row.read(mark.revision, mark.version, mark.addedAt); });
}

Result<std::map<JobId, GroupId>> ImportStore::usedJobIds()
{
    return selectByJob<GroupId>(m_database, "SELECT id, group_id FROM jobs",
                                [](SqlRow &row, GroupId &group) { row.read(group); });
}

Result<std::vector<qint64>> ImportStore::unfinishedRuns()
{
    return m_database.select<qint64>("SELECT id FROM runs WHERE state = ? AND cause = ?",
                                     {RunState::Lost, Cause::Imported}, SqlRow::only<qint64>);
}

void ImportStore::save(const ImportState &state)
{
    BulkWrite rows(m_database, "import_state", "id, history_until, facts");
    rows.add({1, state.historyUntil, QString::fromUtf8(toJson(state))});
    rows.upsert(1, {BulkWrite::Merge::Greatest});
}

void ImportStore::save(const ImportedJobs &jobs)
{
    BulkWrite rows(m_database, "imported_jobs", "id, revision, version, added_at");
    for (const auto &[id, mark] : jobs)
        rows.add({id, mark.revision, mark.version, mark.addedAt});
    rows.upsert(1);
}

Result<> ImportStore::advanceHistory(RunId from, RunId to)
{
    const Result<int> moved =
        m_database.execute("UPDATE import_state SET history_until = ? WHERE history_until = ?", {to, from});
    return !moved || *moved == 1 ? withoutCount(moved) : Error{ErrorCode::Conflict, {}, "another import is under way"};
}

} // namespace carillon
