#include "auditstore.h"

#include "bulkwrite.h"
#include "conditions.h"
#include "paging.h"

namespace carillon {

namespace {

const QString columns =
    "id, at, user_name, token_name, address, action, group_name, job_id, object, old_fields, new_fields";

Result<AuditEntry> readEntry(SqlRow &row)
{
    AuditEntry entry;
    QString action;
    QString before;
    QString after;
    row.read(entry.id, entry.at, entry.user, entry.token, entry.address, action, entry.group, entry.job, entry.object,
             before, after);
    entry.before = {before.toUtf8()};
    entry.after = {after.toUtf8()};
    const Result<> known = assignFrom(parseEnum<AuditAction>(action), entry.action);
    return known ? Result<AuditEntry>(entry) : known.error();
}

SqlValue textOf(const JsonText &json)
{
    return SqlValue::nullIfEmpty(QString::fromUtf8(json.text));
}

} // namespace

Result<Page<AuditEntry>> AuditStore::page(const AuditQuery &query)
{
    const Result<int> rows = rowsToFetch(query.limit);
    const Result<qint64> below = numberBelow(query.cursor);
    if (!rows || !below)
        return rows ? below.error() : rows.error();

    SqlFilter filter{"id < ?", {*below}};
    filter.add("user_name = ?", SqlValue::nullIfEmpty(query.user));
    filter.add("group_name = ?", SqlValue::nullIfEmpty(query.group));
    filter.add("job_id = ?", query.job);
    filter.add("action = ?", query.action ? SqlValue(nameOf(*query.action)) : SqlValue());
    auto entries = m_database.select<AuditEntry>(
        u"SELECT %1 FROM audit WHERE %2 ORDER BY id DESC LIMIT %3"_s.arg(columns, filter.condition).arg(*rows),
        filter.values, readEntry);
    if (!entries)
        return entries.error();
    return toPage(std::move(*entries), query.limit, [](const AuditEntry &entry) { return entry.id.text(); });
}

Result<> AuditStore::walkBack(JobId job, const std::vector<AuditAction> &actions, Instant from,
                              const std::function<bool(const AuditEntry &)> &take)
{
    QStringList names;
    std::ranges::transform(actions, std::back_inserter(names), nameOf<AuditAction>);
    const QString sql =
        u"SELECT %1 FROM audit WHERE job_id = ? AND id < ? AND at <= ? AND action IN ('%2') ORDER BY id DESC LIMIT 20"_s
            .arg(columns, names.join("', '"));
    for (AuditId below{std::numeric_limits<qint64>::max()};;) {
        const auto entries = m_database.select<AuditEntry>(sql, {job, below, from}, readEntry);
        if (!entries || entries->empty() || !std::ranges::all_of(*entries, take))
            return entries ? Result<>() : entries.error();
        below = entries->back().id;
    }
}

void AuditStore::append(const std::vector<AuditEntry> &entries)
{
    BulkWrite rows(m_database, "audit", columns);
    for (const AuditEntry &entry : entries) {
        rows.add({entry.id, entry.at, entry.user, entry.token, entry.address, nameOf(entry.action), entry.group,
                  entry.job, entry.object, textOf(entry.before), textOf(entry.after)});
    }
    rows.insert();
}

} // namespace carillon
