#include "stockroutes.h"

#include "conditions.h"
#include "jobsearch.h"
#include "jobstore.h"
#include "planstore.h"
#include "runsearch.h"
#include "stockjob.h"
#include "stockpage.h"

namespace carillon {

namespace {

struct ListForm
{
    GroupId group;
    int status = -1;
    QString description;
    QString handler;
    QString author;
    StockPaging paging;
};

struct JobRow
{
    JobId id;
    GroupId group;
    StockJob job;
    QString name;
    QString cron;
    QString children;
    QString remark;
    QString addTime;
    QString updateTime;
    QString scriptTime;
    int status = 0;
    EpochTime lastDue;
    EpochTime nextDue;
};

struct ScheduleForm
{
    QString type = "CRON";
    QString conf;
};

} // namespace

template<>
constexpr auto jsonFields<ListForm> = std::tuple{
    field("jobGroup", &ListForm::group),
    field("triggerStatus", &ListForm::status),
    field("jobDesc", &ListForm::description),
    field("name", &ListForm::description),
    field("executorHandler", &ListForm::handler),
    field("author", &ListForm::author),
    embeddedFields(&ListForm::paging),
};

template<>
constexpr auto jsonFields<JobRow> = std::tuple{
    field("id", &JobRow::id),
    field("jobGroup", &JobRow::group),
    embeddedFields(&JobRow::job),
    field("name", &JobRow::name),
    field("jobCron", &JobRow::cron),
    field("childJobId", &JobRow::children),
    field("glueRemark", &JobRow::remark),
    field("addTime", &JobRow::addTime),
    field("updateTime", &JobRow::updateTime),
    field("glueUpdatetime", &JobRow::scriptTime),
    field("triggerStatus", &JobRow::status),
    field("triggerLastTime", &JobRow::lastDue),
    field("triggerNextTime", &JobRow::nextDue),
};

template<>
constexpr auto jsonFields<ScheduleForm> =
    std::tuple{field("scheduleType", &ScheduleForm::type), field("scheduleConf", &ScheduleForm::conf),
               field("cron", &ScheduleForm::conf)};

namespace {

Result<QString> idsOfChildren(Database &database, const Rights &rights, const JobSpec &spec)
{
    QStringList ids;
    for (const QString &name : spec.fullNamesOfChildren()) {
        const auto found =
            JobSearch(database, rights, {}).newestIds({name.section(u'/', 0, 0), name.section(u'/', 1)}, 0, 1);
        if (!found)
            return found.error();
        for (const qint64 id : *found)
            ids.append(QString::number(id));
    }
    return ids.join(u',');
}

Result<JobRow> rowOf(Database &database, const Rights &rights, const JobRecord &record, Instant now)
{
    const JobRevision &revision = *record.revision;
    const Result<JobRevision> first = revision.number == 1 ? revision : JobStore(database).revision(record.id, 1);
    const Result<QString> children = first ? idsOfChildren(database, rights, revision.spec) : first.error();
    const Result<Page<Run>> last = children
        ? RunSearch(database, rights).page({.job = record.id, .cause = Cause::Schedule, .limit = 1})
        : children.error();
    const Result<std::vector<Calendar>> calendars = !last ? last.error()
        : revision.spec.window.calendar                   ? PlanStore(database).calendars()
                                                          : Result<std::vector<Calendar>>(std::vector<Calendar>());
    if (!calendars)
        return calendars.error();
    const StockJob job = StockJob::of(revision.spec);
    return JobRow{record.id,
                  record.group,
                  job,
                  job.description,
                  job.scheduleType == "CRON" ? job.scheduleConf : QString(),
                  *children,
                  revision.note,
                  stockTime(first->savedAt),
                  stockTime(revision.savedAt),
                  stockTime(revision.scriptSavedAt),
                  record.enabled ? 1 : 0,
                  {last->items.empty() ? Instant() : last->items.front().due},
                  {record.toJob(now, byName(*calendars)).nextFire.value_or(Instant())}};
}

Result<HttpResponse> listJobs(Database &database, const Rights &allRights, Instant now, const ListForm &form)
{
    JobFilter filter{.owner = form.author, .handler = form.handler, .title = form.description};
    if (form.status >= 0)
        filter.state = form.status == 1 ? JobState::On : JobState::Off;
    const Rights inGroup = form.group.value > 0 ? allRights.narrowedTo(form.group) : allRights;

    JobSearch search(database, inGroup, now);
    const Result<Page<JobCounts>> counts = search.counts(filter);
    if (!counts)
        return counts.error();
    qint64 total = 0;
    for (const JobCounts &ofGroup : counts->items)
        total += ofGroup.all;
    const Result<int> count = form.paging.rowsOf(total);
    const auto ids = count ? search.newestIds(filter, form.paging.first(), *count) : count.error();
    if (!ids)
        return ids.error();

    std::vector<JobRow> rows;
    for (const IdSet &part : IdSet::of(*ids).split(rangesPerQuery)) {
        const Result<std::vector<JobRecord>> records = JobStore(database).findAll(part, inGroup);
        if (!records)
            return records.error();
        for (const JobRecord &record : *records) {
            if (const Result<> read = assignFrom(rowOf(database, allRights, record, now), rows.emplace_back()); !read)
                return read.error();
        }
    }
    std::ranges::reverse(rows);
    return stockPageOf(form.paging, total, toJson(rows));
}

Result<QStringList> nextFires(Database &database, const Rights &, Instant now, const ScheduleForm &form)
{
    const Result<TimeZone> zone = stockZone(database);
    const Result<Schedule> schedule = zone ? stockSchedule(form.type, form.conf, *zone) : zone.error();
    if (!schedule)
        return schedule.error();
    QStringList times;
    for (std::optional<Instant> due = now; times.size() < 5 && (due = nextDue(*schedule, now, *due));)
        times.append(QString::fromStdString(cctz::format("%Y-%m-%d %H:%M:%S", *due, zone->rules())));
    return times;
}

} // namespace

void addStockJobList(RouteTable &table, const Services &services)
{
    table.add(webRoute("/jobinfo/pageList", reading(services, listJobs), Work::Reads));
    table.add(webRoute("/jobinfo/nextTriggerTime", reading(services, nextFires), Work::Reads));
}

} // namespace carillon
