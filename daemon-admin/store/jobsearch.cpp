#include "jobsearch.h"

#include "conditions.h"
#include "jobjson.h"
#include "jobtiming.h"
#include "paging.h"
#include "planstore.h"

#include <unordered_map>

namespace carillon {

namespace {

constexpr Duration furthestForecast = std::chrono::days(367);
constexpr qint64 mostCountsOfAForecast = 10'000'000;

constexpr qsizetype mostSearchWords = 20;

/// Reads each timing once, since many jobs share theirs.
class TimingCache
{
public:
    explicit TimingCache(const Calendars &calendars) : m_calendars(calendars) {}

    const JobTiming &of(const QString &json)
    {
        const auto [place, isNew] = m_timings.try_emplace(json);
        if (isNew && !json.isEmpty())
            std::ignore = assignFrom(fromJson<JobTiming>(json.toUtf8(), UnknownKeys::Ignore), place->second);
        return place->second;
    }

    Timetable timetableOf(const JobTiming &timing) const { return {timing.schedule, timing.window, m_calendars}; }

    /// `after` has to be the same in each call.
    std::optional<Instant> nextFireOf(const QString &json, Instant anchor, Duration offset, Instant after)
    {
        const JobTiming &timing = of(json);
        if (offset > 0ms || !std::holds_alternative<CronSchedule>(timing.schedule)) {
            const std::optional<Instant> due = timetableOf(timing).nextFire(anchor, after - offset);
            return due ? std::optional(*due + offset) : std::nullopt;
        }
        const auto [place, isNew] = m_nextOfCrons.try_emplace(&timing);
        if (isNew)
            place->second = timetableOf(timing).nextFire(anchor, after);
        return place->second;
    }

private:
    const Calendars &m_calendars;
    std::unordered_map<QString, JobTiming> m_timings;
    std::unordered_map<const JobTiming *, std::optional<Instant>> m_nextOfCrons;
};

QString sortColumn(JobOrder order)
{
    switch (order) {
    case JobOrder::Name:
        return "full_name";
    case JobOrder::State:
        return "enabled";
    case JobOrder::Trouble:
        return "COALESCE(-trouble_since, 0)";
    case JobOrder::Owner:
        return "owner";
    case JobOrder::Handler:
        return "handler";
    default:
        return "id";
    }
}

bool sortsByText(JobOrder order)
{
    return order == JobOrder::Name || order == JobOrder::Owner || order == JobOrder::Handler;
}

/// Calls `count` with the start of each step in which fires start, and their number.
void forEachStep(const Timetable &timetable, Instant anchor, Duration offset, Instant after, const TotalsQuery &query,
                 const std::function<void(Instant, qint64)> &count)
{
    for (std::optional<Instant> due = timetable.nextFire(anchor, after - offset); due && *due + offset < query.to;) {
        const Instant start = query.startOfStep(*due + offset);
        const DueRange range = *timetable.split(*due, std::min(start + query.step, query.to) - offset - 1ms).fires;
        count(start, range.count);
        due = timetable.nextFire(anchor, range.last);
    }
}

} // namespace

struct JobSearch::Condition
{
    QString sql;
    SqlValues values;

    void require(const QString &term, const SqlValues &bound = {})
    {
        sql += " AND " + term;
        values.append_range(bound);
    }
};

struct JobSearch::Place
{
    qint64 number = 0;
    QString text;
    JobId job;

    QString cursor() const { return job.text() + u':' + QString::number(number) + u':' + text; }
    static Result<std::optional<Place>> ofCursor(const QString &cursor)
    {
        if (cursor.isEmpty())
            return std::nullopt;
        const JobId job{cursor.section(u':', 0, 0).toLongLong()};
        if (job.value < 1)
            return unknownCursor();
        return Place{cursor.section(u':', 1, 1).toLongLong(), cursor.section(u':', 2), job};
    }
};

QString JobSearch::sqlIsIn(JobState state) const
{
    switch (state) {
    case JobState::On:
        return "enabled = 1";
    case JobState::Off:
        return "enabled = 0";
    case JobState::Failing:
        return sqlIsOneOf("trouble", failureStates);
    case JobState::Missed:
        return sqlIsOneOf("trouble", {RunState::Missed});
    case JobState::Running:
        return u"id IN (SELECT job_id FROM %1 WHERE %2)"_s.arg(sqlRunsThrough(m_database, "runs_by_state"),
                                                               sqlIsOneOf("state", {RunState::Running}));
    }
    Q_UNREACHABLE();
}

JobSearch::Condition JobSearch::conditionOf(const JobFilter &filter) const
{
    // The sum keeps the index on names out of the plan where reading the table through, or by id, is faster.
    const bool usesNames = filter.ids.isEmpty() && !filter.group.isEmpty();
    Condition condition{(usesNames ? u"deleted_as = 0 AND "_s : u"deleted_as + 0 = 0 AND "_s)
                        + sqlIsVisible("group_id", m_rights)};
    if (!filter.group.isEmpty() && !filter.name.isEmpty())
        condition.require("full_name = ?", {QString(filter.group + u'/' + filter.name)});
    else if (!filter.group.isEmpty())
        condition.require("full_name > ? AND full_name < ?",
                          {QString(filter.group + u'/'), QString(filter.group + QChar(u'/' + 1))});
    else if (!filter.name.isEmpty())
        condition.require("name = ?", {filter.name});

    for (const QString &word : filter.search.toCaseFolded().split(u' ', Qt::SkipEmptyParts).mid(0, mostSearchWords))
        condition.require("INSTR(search_text, ?) > 0", {word});
    if (!filter.letters.isEmpty()) {
        QString pattern = "%";
        for (const char32_t letter : filter.letters.toCaseFolded().remove(u' ').toUcs4().mid(0, mostSearchWords))
            pattern += u'!' + QString::fromUcs4(&letter, 1) + u'%';
        condition.require("search_text LIKE ? ESCAPE '!'", {pattern});
    }
    if (!filter.title.isEmpty())
        condition.require("INSTR(label, ?) > 0", {filter.title.toCaseFolded()});
    if (!filter.owner.isEmpty())
        condition.require("INSTR(owner, ?) > 0", {filter.owner.toCaseFolded()});
    if (!filter.handler.isEmpty())
        condition.require("INSTR(handler, ?) > 0", {filter.handler.toCaseFolded()});
    if (const QStringList labels = filter.labels.split(u',', Qt::SkipEmptyParts).mid(0, mostSearchWords);
        !labels.isEmpty()) {
        SqlValues wanted;
        for (const QString &label : labels)
            wanted.emplace_back(QString(u',' + label.trimmed() + u','));
        condition.require(u'(' + QStringList(labels.size(), "INSTR(labels, ?) > 0").join(" OR ") + u')', wanted);
    }
    if (filter.state)
        condition.require(sqlIsIn(*filter.state));
    if (!filter.ids.isEmpty())
        condition.require(sqlContains("id", filter.ids));
    return condition;
}

Result<Page<Job>> JobSearch::page(const JobQuery &query)
{
    const Result<int> rows = rowsToFetch(query.limit);
    const Result<std::optional<Place>> after = rows ? Place::ofCursor(query.cursor) : rows.error();
    const Result<Instant> present = after ? prepareForTimes() : after.error();
    if (!present)
        return present.error();
    auto places = query.order == JobOrder::NextFire ? placesByNextFire(query, *after, *rows, *present)
                                                    : placesByColumn(query, *after, *rows);
    if (!places)
        return places.error();

    const Page<Place> found = toPage(std::move(*places), query.limit, std::mem_fn(&Place::cursor));
    std::vector<qint64> ids;
    std::ranges::transform(found.items, std::back_inserter(ids), [](const Place &place) { return place.job.value; });
    const Result<std::vector<JobRecord>> records = JobStore(m_database).findAll(IdSet::of(ids), m_rights);
    if (!records)
        return records.error();

    Page<Job> page{{}, found.next};
    for (const Place &place : found.items) {
        // It may have been deleted or moved since it was found.
        const auto record = std::ranges::lower_bound(*records, place.job, {}, &JobRecord::id);
        if (record == records->end() || record->id != place.job)
            continue;
        Job &job = page.items.emplace_back(record->toJob(*present, m_calendars));
        if (query.isBrief)
            job.spec = job.spec.brief();
    }
    return page;
}

Result<std::vector<JobSearch::Place>> JobSearch::placesByColumn(const JobQuery &query,
                                                                const std::optional<Place> &after, int count)
{
    const QString column = sortColumn(query.order);
    const bool isText = sortsByText(query.order);
    Condition condition = conditionOf(query.filter);
    // With nothing else to look for, the index on names has the page ready.
    if (query.order == JobOrder::Name && query.filter == JobFilter())
        condition.require("deleted_as = 0");
    if (after) {
        const SqlValue key = isText ? SqlValue(after->text) : SqlValue(after->number);
        condition.require(u"%1 %2= ? AND (%1 %2 ? OR id %2 ?)"_s.arg(column, query.isReversed ? u"<"_s : u">"_s),
                          {key, key, after->job});
    }
    const QString order = query.order == JobOrder::Name ? u"%1 %2"_s : u"%1 %2, id %2"_s;
    return m_database.select<Place>(
        u"SELECT id, %1 FROM jobs WHERE %2 ORDER BY %3 LIMIT %4"_s.arg(
            column, condition.sql, order.arg(column, query.isReversed ? u"DESC"_s : u"ASC"_s), QString::number(count)),
        condition.values, [isText](SqlRow &row) {
            Place place;
            if (isText)
                row.read(place.job, place.text);
            else
                row.read(place.job, place.number);
            return place;
        });
}

/// The next fire is stored nowhere, since that would cost each fire another write.
Result<std::vector<JobSearch::Place>>
JobSearch::placesByNextFire(const JobQuery &query, const std::optional<Place> &after, int count, Instant horizon)
{
    const auto precedes = [&](const Place &one, const Place &other) {
        const auto order = std::tie(one.number, one.job) <=> std::tie(other.number, other.job);
        return query.isReversed ? std::is_gt(order) : std::is_lt(order);
    };
    const Condition condition = conditionOf(query.filter);
    TimingCache timings(m_calendars);
    std::vector<Place> places;
    const Result<> read = m_database.forEachRow(
        "SELECT id, CASE WHEN enabled = 1 THEN timing END, anchor, jitter_offset FROM jobs WHERE " + condition.sql,
        condition.values, [&](SqlRow &row) -> Result<> {
            Place place;
            QString timing;
            std::optional<Instant> anchor;
            Duration offset{};
            row.read(place.job, timing, anchor, offset);
            const std::optional<Instant> next =
                anchor ? timings.nextFireOf(timing, *anchor, offset, horizon) : std::nullopt;
            place.number = toEpochMs(next.value_or(Instant::max()));
            if (!after || precedes(*after, place))
                places.push_back(place);
            return {};
        });
    if (!read)
        return read.error();
    const auto end = places.begin() + std::min<qsizetype>(count, std::ssize(places));
    std::ranges::partial_sort(places, end, precedes);
    places.erase(end, places.end());
    return places;
}

Result<std::vector<qint64>> JobSearch::newestIds(const JobFilter &filter, int skipped, int count)
{
    const Condition condition = conditionOf(filter);
    return m_database.select<qint64>("SELECT id FROM jobs WHERE " + condition.sql
                                         + u" ORDER BY id DESC LIMIT %1 OFFSET %2"_s.arg(count).arg(skipped),
                                     condition.values, SqlRow::only<qint64>);
}

Result<Job> JobSearch::find(JobId id)
{
    const Result<Page<Job>> found = page({{.ids = IdSet::of({id.value})}});
    if (!found)
        return found.error();
    return found->items.empty() ? Result<Job>(noSuchJob(id)) : found->items.front();
}

Result<Page<JobCounts>> JobSearch::counts(const JobFilter &filter)
{
    const Condition condition = conditionOf(filter);
    QString sums;
    for (const JobState state : {JobState::On, JobState::Failing, JobState::Missed, JobState::Running})
        sums += ", SUM(" + sqlIsIn(state) + u')';
    return asPage(m_database.select<JobCounts>("SELECT group_id, COUNT(*)" + sums + " FROM jobs WHERE " + condition.sql
                                                   + " GROUP BY group_id ORDER BY group_id",
                                               condition.values, [](SqlRow &row) {
                                                   JobCounts counts;
                                                   row.read(counts.group, counts.all, counts.on, counts.failing,
                                                            counts.missed, counts.running);
                                                   return counts;
                                               }));
}

Result<Page<RunTotal>> JobSearch::forecast(const TotalsQuery &asked)
{
    const Result<TotalsQuery> query = asked.checked();
    const Result<Instant> present = query ? prepareForTimes() : query.error();
    if (!present)
        return present.error();
    if (query->to - *present > furthestForecast)
        return Error{ErrorCode::Invalid, "to", "is more than a year ahead"};

    // Jobs that fire alike are worked out once.
    using JobsByGroup = std::map<GroupId, qint64>;
    std::map<std::tuple<const JobTiming *, Instant, Duration>, JobsByGroup> alike;
    TimingCache timings(m_calendars);
    const Result<> read =
        m_database.forEachRow("SELECT group_id, timing, anchor, jitter_offset FROM jobs WHERE "
                                  + conditionOf({.state = JobState::On}).sql + " AND anchor IS NOT NULL",
                              {}, [&](SqlRow &row) -> Result<> {
                                  GroupId group;
                                  QString json;
                                  Instant anchor;
                                  Duration offset{};
                                  row.read(group, json, anchor, offset);
                                  const JobTiming &timing = timings.of(json);
                                  const bool isCron = std::holds_alternative<CronSchedule>(timing.schedule);
                                  // Steps are whole minutes, and a cron's times whole seconds.
                                  ++alike[{&timing, isCron ? Instant() : anchor,
                                           isCron ? std::chrono::floor<std::chrono::seconds>(offset) : offset}]
                                         [query->byGroup ? group : GroupId()];
                                  return {};
                              });
    if (!read)
        return read.error();

    std::map<std::pair<Instant, GroupId>, qint64> fires;
    qint64 counts = 0;
    for (const auto &[key, groups] : alike) {
        const auto &[timing, anchor, offset] = key;
        if (counts > mostCountsOfAForecast)
            return Error{ErrorCode::Invalid, "step", "is too short for so many different schedules"};
        forEachStep(timings.timetableOf(*timing), anchor, offset, std::max(*present, query->from - 1ms), *query,
                    [&, &jobsByGroup = groups](Instant start, qint64 count) {
                        counts += std::ssize(jobsByGroup);
                        for (const auto &[group, jobs] : jobsByGroup)
                            fires[{start, group}] += count * jobs;
                    });
    }
    Page<RunTotal> page;
    for (const auto &[key, count] : fires)
        page.items.push_back({key.first, key.second, RunState::Pending, count});
    return page;
}

/// Reads the calendars. Returns the present, or the position if the clock has been set back behind it: nothing fires
/// before that.
Result<Instant> JobSearch::prepareForTimes()
{
    Result<std::vector<Calendar>> calendars = PlanStore(m_database).calendars();
    if (!calendars)
        return calendars.error();
    m_calendars = byName(std::move(*calendars));
    const auto position = m_database.selectNumber("SELECT position_due FROM control");
    return position ? Result<Instant>(std::max(m_now, fromEpochMs(position->value_or(0)))) : position.error();
}

} // namespace carillon
