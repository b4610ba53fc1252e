#include "planstore.h"

#include "bulkwrite.h"
#include "conditions.h"

namespace carillon {

template<class T>
Result<std::vector<T>> PlanStore::select(const QString &rest)
{
    return m_database.select<T>("SELECT fields FROM " + rest, {}, [](SqlRow &row) {
        return fromJson<T>(SqlRow::only<QString>(row).toUtf8(), UnknownKeys::Ignore);
    });
}

Result<std::vector<Calendar>> PlanStore::calendars()
{
    return select<Calendar>("calendars ORDER BY name");
}

Result<std::vector<Freeze>> PlanStore::freezesUntil(Instant time)
{
    return select<Freeze>(u"freezes WHERE ends_at > %1 ORDER BY id"_s.arg(toEpochMs(time)));
}

Result<std::vector<Backfill>> PlanStore::backfills(const Rights &rights, int mostEnded)
{
    const QString visible = "backfills WHERE " + sqlIsVisible("group_id", rights);
    Result<std::vector<Backfill>> all = select<Backfill>(visible + " AND is_active = 1 ORDER BY id DESC");
    const Result<std::vector<Backfill>> ended =
        all ? select<Backfill>(visible + u" AND is_active = 0 ORDER BY id DESC LIMIT %1"_s.arg(mostEnded)) : all;
    if (!ended)
        return ended;
    all->append_range(*ended);
    return all;
}

Result<Plans> PlanStore::load()
{
    Plans plans;
    Result<> loaded = assignFrom(calendars(), plans.calendars);
    if (loaded)
        loaded = assignFrom(backfills(Rights::all(), 0), plans.backfills);
    if (loaded)
        loaded = assignFrom(
            select<Freeze>(
                u"freezes WHERE ends_at > (SELECT position_due FROM control) OR id IN (SELECT freeze_id FROM %1 WHERE %2) ORDER BY id"_s
                    .arg(sqlRunsThrough(m_database, "runs_by_state"), sqlIsOneOf("state", {RunState::Pending}))),
            plans.freezes);
    return loaded ? Result<Plans>(std::move(plans)) : loaded.error();
}

void PlanStore::write(const PlanWrites &writes)
{
    BulkWrite calendars(m_database, "calendars", "name, fields");
    for (const auto &[name, calendar] : writes.calendars) {
        if (calendar)
            calendars.add({name, QString::fromUtf8(toJson(*calendar))});
        else
            std::ignore = m_database.execute("DELETE FROM calendars WHERE name = ?", {name});
    }
    calendars.upsert(1);

    BulkWrite freezes(m_database, "freezes", "id, ends_at, fields");
    for (const auto &[id, freeze] : writes.freezes)
        freezes.add({id, freeze.until, QString::fromUtf8(toJson(freeze))});
    freezes.upsert(1);

    BulkWrite backfills(m_database, "backfills", "id, group_id, is_active, fields");
    for (const auto &[id, backfill] : writes.backfills)
        backfills.add({id, backfill.groupId, backfill.isActive(), QString::fromUtf8(toJson(backfill))});
    backfills.upsert(1);
}

} // namespace carillon
