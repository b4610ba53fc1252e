#include "runsearch.h"

#include "conditions.h"
#include "paging.h"
#include "totalsstore.h"

#include <set>

namespace carillon {

namespace {

constexpr qint64 bucketsPerQuery = 256;
constexpr int mostFiresOfAJob = 100;

/// What the index by state does not decide.
QString sqlOfRows(const RunQuery &query)
{
    QStringList terms{"1 = 1"};
    if (query.from)
        terms.append(u"r.due >= %1"_s.arg(toEpochMs(*query.from)));
    if (query.to)
        terms.append(u"r.due < %1"_s.arg(toEpochMs(*query.to)));
    if (query.job)
        terms.append("r.job_id = " + query.job->text());
    if (query.parent)
        terms.append(u"r.parent_id = %1 AND r.id > %1"_s.arg(query.parent->value));
    if (!query.ids.isEmpty())
        terms.append(sqlContains("r.id", query.ids));
    return terms.join(" AND ");
}

} // namespace

class RunSearch::Newest
{
public:
    Newest(qint64 below, int count) : below(below), count(count) {}

    void add(SqlRow &row)
    {
        qint64 id = 0;
        row.read(id);
        m_ids.insert(id);
        if (std::ssize(m_ids) > count)
            m_ids.erase(m_ids.begin());
    }

    /// Only a higher id can still get in.
    qint64 above() const { return std::ssize(m_ids) < count ? 0 : *m_ids.begin(); }
    std::vector<qint64> descending() const { return {m_ids.rbegin(), m_ids.rend()}; }

    const qint64 below;
    const int count;

private:
    std::set<qint64> m_ids;
};

Result<Page<Run>> RunSearch::page(const RunQuery &query)
{
    const Result<int> rows = rowsToFetch(query.limit);
    const Result<qint64> below = numberBelow(query.cursor);
    if (!rows || !below)
        return rows ? below.error() : rows.error();
    const Result<std::vector<qint64>> found = newestIds(query, *below, *rows);
    if (!found)
        return found.error();
    const Page<qint64> ids = toPage(*found, query.limit, [](qint64 id) { return QString::number(id); });
    Result<std::vector<Run>> runs = RunStore(m_database).findAll(IdSet::of(ids.items));
    if (!runs)
        return runs.error();
    std::ranges::sort(*runs, std::greater(), &Run::id);
    return Page<Run>{std::move(*runs), ids.next};
}

Result<std::vector<qint64>> RunSearch::newestIds(const RunQuery &query, qint64 below, int count)
{
    Newest newest(below, count);
    const Result<> searched = search(query, newest);
    return searched ? Result<std::vector<qint64>>(newest.descending()) : searched.error();
}

/// The condition on state, group and cause, which fits the history and its totals alike. Empty if all will do.
Result<QString> RunSearch::sqlOfStrands(const RunQuery &query)
{
    QStringList terms;
    if (!m_rights.everywhere)
        terms.append(sqlIsVisible("r.group_id", m_rights));
    if (!query.states.isEmpty())
        terms.append(sqlIsOneOf("r.state", query.states));
    if (query.cause)
        terms.append(u"r.cause = %1"_s.arg(int(*query.cause)));
    if (query.parent) {
        if (const Result<Run> parent = RunStore(m_database).find(*query.parent, m_rights); !parent)
            return parent.error().within("parent");
        terms.append(u"r.cause IN (%1, %2)"_s.arg(int(Cause::Parent)).arg(int(Cause::Rerun)));
    }
    if (!query.group.isEmpty()) {
        const auto group = m_database.selectNumber("SELECT id FROM job_groups WHERE name = ?", {query.group});
        if (!group)
            return group.error();
        terms.append(u"r.group_id = %1"_s.arg(group->value_or(0)));
    }
    return terms.join(" AND ");
}

Result<> RunSearch::search(const RunQuery &query, Newest &newest)
{
    const Result<QString> ofStrands = sqlOfStrands(query);
    if (!ofStrands)
        return ofStrands.error();
    const QString condition = sqlOfRows(query) + (ofStrands->isEmpty() ? QString() : " AND " + *ofStrands);
    if (!query.jobName.isEmpty() && (query.job || query.fire))
        return Error{ErrorCode::Invalid, "jobName", "cannot be combined with job or fire"};

    const bool wantsOpenOnly = !query.states.isEmpty() && std::ranges::all_of(query.states.members(), isOpen);
    if (query.fire)
        return searchIn(RunStore(m_database).runsBesideTheirFire(),
                        "f.id = " + query.fire->text() + " AND " + condition, newest);
    if (!query.jobName.isEmpty() || (query.job && query.ids.isEmpty() && !wantsOpenOnly))
        return searchJobs(query, condition, newest);
    if (!query.ids.isEmpty() || (ofStrands->isEmpty() && !query.from && !query.to))
        return searchIn("runs r", condition, newest);

    // Open runs come first, so that one that ends meanwhile is found among the ended.
    const Result<> open = searchIn(sqlRunsThrough(m_database, "runs_by_state"),
                                   sqlIsOneOf("r.state", openStates) + " AND " + condition, newest);
    return open && !wantsOpenOnly ? searchStrands(query, *ofStrands, sqlOfRows(query), newest) : open;
}

Result<> RunSearch::searchJobs(const RunQuery &query, const QString &condition, Newest &newest)
{
    Result<std::vector<JobId>> jobs = std::vector{query.job.value_or(JobId())};
    if (!query.job) {
        jobs = m_database.select<JobId>(
            u"SELECT id FROM jobs WHERE deleted_as = 0 AND %1 = ? AND %2"_s.arg(
                query.jobName.contains(u'/') ? u"full_name"_s : u"name"_s, sqlIsVisible("group_id", m_rights)),
            {query.jobName}, SqlRow::only<JobId>);
    }
    if (!jobs)
        return jobs.error();
    for (const JobId job : *jobs) {
        if (const Result<> walked =
                walkBuckets(job, "r.id", condition, newest.below, newest.count, std::bind_front(&Newest::add, &newest));
            !walked)
            return walked;
    }
    return {};
}

Result<> RunSearch::searchStrands(const RunQuery &query, const QString &ofStrands, const QString &condition,
                                  Newest &newest)
{
    const auto strands =
        TotalsStore(m_database).strands(query.from, query.to, ofStrands.isEmpty() ? u"1 = 1"_s : ofStrands);
    if (!strands)
        return strands.error();
    for (const RunStrand &strand : *strands) {
        if (strand.last.value <= newest.above() || strand.first.value >= newest.below)
            continue;
        // One bound at each end, since a database may seek by the weaker of two.
        const Result<> searched = m_database.forEachRow(
            "SELECT r.id FROM " + sqlRunsThrough(m_database, "runs_by_state")
                + " WHERE r.state = ? AND r.group_id = ? AND r.cause = ? AND r.id > ? AND r.id < ? AND " + condition
                + " ORDER BY r.id DESC LIMIT ?",
            {strand.state, strand.group, strand.cause,
             std::max({strand.first.value - 1, newest.above(), query.parent.value_or(RunId()).value}),
             std::min(strand.last.value + 1, newest.below), newest.count},
            [&](SqlRow &row) -> Result<> {
                newest.add(row);
                return {};
            });
        if (!searched)
            return searched;
    }
    return {};
}

Result<> RunSearch::searchIn(const QString &source, const QString &condition, Newest &newest)
{
    return m_database.forEachRow(u"SELECT r.id FROM %1 WHERE %2 AND r.id < %3 ORDER BY r.id DESC LIMIT %4"_s.arg(
                                     source, condition, QString::number(newest.below), QString::number(newest.count)),
                                 {}, [&](SqlRow &row) -> Result<> {
                                     newest.add(row);
                                     return {};
                                 });
}

/// Walks back through the buckets that hold any runs, probing the index once in each.
Result<> RunSearch::walkBuckets(JobId job, const QString &columns, const QString &condition, qint64 below, int count,
                                const std::function<void(SqlRow &)> &take)
{
    while (count > 0) {
        const auto newest = m_database.selectNumber("SELECT MAX(id) FROM runs WHERE id < ?", {below});
        if (!newest || !*newest)
            return newest ? Result<>() : newest.error();
        const qint64 last = **newest >> RunStore::bucketBits;
        const qint64 first = std::max<qint64>(last - bucketsPerQuery + 1, 0);
        QStringList buckets;
        for (qint64 bucket = first; bucket <= last; ++bucket)
            buckets.append(QString::number(bucket));

        const Result<> read = m_database.forEachRow(
            u"SELECT %1 FROM %2 WHERE r.bucket IN (%3) AND r.job_id = ? AND r.id < ? AND %4 "
            "ORDER BY r.bucket DESC, r.id DESC LIMIT ?"_s.arg(columns, sqlRunsThrough(m_database, "runs_by_job"),
                                                              buckets.join(u','), condition),
            {job, below, count}, [&](SqlRow &row) -> Result<> {
                take(row);
                --count;
                return {};
            });
        if (!read)
            return read;
        below = first << RunStore::bucketBits;
    }
    return {};
}

Result<Page<RecentFires>> RunSearch::recentFires(const RecentQuery &query)
{
    if (query.limit < 1 || query.limit > mostFiresOfAJob)
        return Error{ErrorCode::Invalid, "limit", u"must be from 1 to %1"_s.arg(mostFiresOfAJob)};
    const auto jobs = m_database.select<JobId>(u"SELECT id FROM jobs WHERE %1 AND %2 ORDER BY id LIMIT %3"_s.arg(
                                                   sqlContains("id", query.jobs), sqlIsVisible("group_id", m_rights),
                                                   QString::number(RecentQuery::mostJobs + 1)),
                                               {}, SqlRow::only<JobId>);
    if (!jobs)
        return jobs.error();
    if (std::ssize(*jobs) > RecentQuery::mostJobs)
        return Error{ErrorCode::Invalid, "jobs", u"names more than %1"_s.arg(RecentQuery::mostJobs)};

    Page<RecentFires> page;
    for (const JobId job : *jobs) {
        RecentFires &fires = page.items.emplace_back(RecentFires{job});
        const auto take = [&](SqlRow &row) {
            RunState first{};
            std::optional<RunState> outcome;
            row.read(first, outcome);
            // A fire without an outcome whose first run has ended has a shard or a retry under way.
            fires.states.push_back(outcome.value_or(isOpen(first) ? first : RunState::Running));
        };
        if (const Result<> walked =
                walkBuckets(job, "r.state, r.outcome", "r.id = r.fire_id AND " + sqlIsVisible("r.group_id", m_rights),
                            std::numeric_limits<qint64>::max(), query.limit, take);
            !walked)
            return walked.error();
    }
    return page;
}

Result<RunId> RunSearch::oldestOfLatest(JobId job, int fires)
{
    RunId oldest;
    const Result<> walked = walkBuckets(job, "r.id", "r.id = r.fire_id", std::numeric_limits<qint64>::max(), fires,
                                        [&oldest](SqlRow &row) { row.read(oldest); });
    return walked ? Result<RunId>(oldest) : walked.error();
}

Result<std::vector<Run>> RunSearch::firesCovering(JobId job, Instant from, Instant to)
{
    std::vector<qint64> ids;
    const Result<> walked =
        walkBuckets(job, "r.id",
                    u"r.id = r.fire_id AND r.due < %1 AND COALESCE(r.last_due, r.due) >= %2"_s.arg(toEpochMs(to))
                        .arg(toEpochMs(from)),
                    std::numeric_limits<qint64>::max(), largestPage,
                    [&ids](SqlRow &row) { ids.push_back(SqlRow::only<qint64>(row)); });
    return walked ? RunStore(m_database).findAll(IdSet::of(ids)) : walked.error();
}

} // namespace carillon
