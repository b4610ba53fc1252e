#include "cleanupsearch.h"

#include "conditions.h"

namespace carillon {

namespace {

/// Removed in one step of the scheduler, which it must not hold up for long.
constexpr int runsPerBatch = 2000;

} // namespace

Result<CleanUpSearch> CleanUpSearch::start(Database &database, const CleanUp &request)
{
    if (int(bool(request.before)) + int(bool(request.keep)) != 1)
        return Error::invalid("give either before or keep; keep 0 removes all");
    if (request.keep && *request.keep < 0)
        return Error{ErrorCode::Invalid, "keep", "must not be negative"};

    QString scope = request.job ? "job_id = " + request.job->text() : u"1 = 1"_s;
    if (request.group) {
        const auto group = database.selectNumber("SELECT id FROM job_groups WHERE name = ?", {*request.group});
        if (!group || !*group)
            return group ? Error{ErrorCode::NotFound, "group", "there is no group " + quoted(*request.group)}
                         : group.error();
        scope += u" AND group_id = %1"_s.arg(**group);
    }

    const auto newest = database.selectNumber("SELECT MAX(id) FROM runs");
    if (!newest)
        return newest.error();
    qint64 firstFireKept = newest->value_or(0) + 1;
    if (request.keep.value_or(0) > 0) {
        const auto kept = database.selectNumber(
            u"SELECT MIN(fire_id) FROM (SELECT fire_id FROM runs WHERE %1 ORDER BY id DESC LIMIT %2) kept"_s.arg(scope)
                .arg(*request.keep));
        if (!kept)
            return kept.error();
        firstFireKept = kept->value_or(0);
    }

    CleanUpSearch search;
    search.m_condition = u"%1 AND fire_id < %2 AND fire_id NOT IN (SELECT fire_id FROM %3 WHERE %4)"_s.arg(
        scope, QString::number(firstFireKept), sqlRunsThrough(database, "runs_by_state"),
        sqlIsOneOf("state", openStates));
    if (request.before)
        search.m_condition += u" AND COALESCE(last_due, due) < %1"_s.arg(toEpochMs(*request.before));
    return search;
}

Result<qint64> CleanUpSearch::count(Database &database) const
{
    const auto count = database.selectNumber("SELECT COUNT(*) FROM runs WHERE " + m_condition);
    return count ? Result<qint64>(count->value_or(0)) : count.error();
}

Result<std::vector<RunInGroup>> CleanUpSearch::nextBatch(Database &database, RunId after) const
{
    return database.select<RunInGroup>("SELECT id, group_id FROM runs WHERE id > ? AND " + m_condition
                                           + " ORDER BY id LIMIT ?",
                                       {after, runsPerBatch}, [](SqlRow &row) {
                                           RunInGroup found;
                                           row.read(found.run, found.group);
                                           return found;
                                       });
}

} // namespace carillon
