#include "stocksource.h"

#include "conditions.h"

namespace carillon {

namespace {

constexpr int rowsPerRead = 100'000;
/// What TO_SECONDS counts from. It turns a time into a number without any zone coming into it.
const cctz::civil_second yearZero(0);

/// The kind of a trigger is stored only as a sentence, in English or in either Chinese.
QString sqlMessageStartHas(const QString &words)
{
    return u"INSTR(CAST(LEFT(trigger_msg, 32) AS BINARY), X'%1') > 0"_s.arg(QLatin1StringView(words.toUtf8().toHex()));
}

/// Without a message, the admin was stopped in the midst of sending it.
QString sqlIsScheduled()
{
    return u"(trigger_msg IS NULL OR %1)"_s.arg(sqlMessageStartHas("Cron"));
}

QString sqlIsMadeUp()
{
    return u"(%1 OR %2 OR %3)"_s.arg(sqlMessageStartHas("Misfire"), sqlMessageStartHas(u"过期"_s),
                                     sqlMessageStartHas(u"過期"_s));
}

std::optional<Instant> readEpoch(SqlRow &row)
{
    const auto milliseconds = SqlRow::only<qint64>(row);
    return milliseconds > 0 ? std::optional(fromEpochMs(milliseconds)) : std::nullopt;
}

} // namespace

StockSource::StockSource(const DatabaseAddress &address, const TimeZone &zone)
    : m_database(address, Database::Role::Visitor)
    , m_zone(zone)
{}

Result<StockCatalog> StockSource::catalog(Instant now)
{
    StockCatalog catalog;
    Result<> read = readColumns();
    catalog.version = version();
    catalog.speaksHessian = has("group", "order") && !has("info", "schedule_type");
    const auto readAll = [&] {
        Result<> step;
        for (const auto part : {&StockSource::readGroups, &StockSource::readJobs, &StockSource::readScripts,
                                &StockSource::readUsers, &StockSource::readDays})
            step = step ? (this->*part)(catalog) : step;
        return step ? readLog(catalog, now) : step;
    };
    if (read)
        read = m_database.transaction(readAll);
    return read ? Result<StockCatalog>(std::move(catalog)) : read.error();
}

Result<> StockSource::readColumns()
{
    const Result<> read = m_database.forEachRow("SELECT LOWER(CONCAT(table_name, '.', column_name)), LOWER(data_type) "
                                                "FROM information_schema.columns WHERE table_schema = DATABASE()",
                                                {}, [this](SqlRow &row) -> Result<> {
                                                    row.read(m_columnTypes[SqlRow::only<QString>(row)]);
                                                    return {};
                                                });
    if (read && !has("info", "trigger_status"))
        return Error::invalid("it has no table xxl_job_info, so it is not that of XXL-JOB 2.1.0 or later");
    return read;
}

bool StockSource::has(const QString &table, const QString &column) const
{
    return m_columnTypes.contains("xxl_job_" + table + u'.' + column);
}

QString StockSource::version() const
{
    if (has("group", "access_token"))
        return "3.5";
    if (has("user", "token"))
        return "3.2 to 3.4";
    if (has("info", "schedule_type"))
        return "2.3 to 3.1";
    return has("group", "order") ? u"2.1"_s : u"2.2"_s;
}

QString StockSource::either(const QString &table, const QStringList &columns, const QString &fallback) const
{
    const auto found = std::ranges::find_if(columns, [&](const QString &column) { return has(table, column); });
    return found == columns.end() ? fallback : *found;
}

QString StockSource::sqlSince(Instant time) const
{
    return "trigger_time >= " + QString::fromStdString(cctz::format("'%Y-%m-%d %H:%M:%S'", time, m_zone.rules()));
}

std::optional<Instant> StockSource::readTime(SqlRow &row, bool isUtc) const
{
    const auto seconds = SqlRow::only<std::optional<qint64>>(row);
    // TO_SECONDS takes year 0 for a common year, and counts its first day as 1: the two cancel out.
    return seconds
        ? std::optional<Instant>(cctz::convert(yearZero + *seconds, isUtc ? cctz::utc_time_zone() : m_zone.rules()))
        : std::nullopt;
}

Result<> StockSource::readGroups(StockCatalog &catalog)
{
    const QString sql =
        u"SELECT id, app_name, %1, address_type <> 0, address_list, %2 FROM xxl_job_group ORDER BY id"_s.arg(
            either("group", {"title", "name"}), either("group", {"access_token"}));
    return m_database.forEachRow(sql, {}, [&](SqlRow &row) -> Result<> {
        StockGroupRow &group = catalog.groups.emplace_back();
        row.read(group.id, group.appName, group.title, group.hasFixedAddresses, group.addresses, group.token);
        return {};
    });
}

Result<> StockSource::readJobs(StockCatalog &catalog)
{
    const QString sql =
        u"SELECT id, job_group, %1, author, alarm_email, %2, %3, %4, executor_route_strategy, executor_handler, executor_param, executor_block_strategy, executor_timeout, executor_fail_retry_count, glue_type, glue_source, child_jobid, glue_remark, TO_SECONDS(add_time), trigger_status = 1, TO_SECONDS(update_time), TO_SECONDS(glue_updatetime), trigger_last_time, trigger_next_time FROM xxl_job_info"_s
            .arg(either("info", {"job_desc", "name"}), either("info", {"schedule_type"}, "'CRON'"),
                 either("info", {"schedule_conf", "job_cron"}), either("info", {"misfire_strategy"}));
    // Before 3.2, GLUE_PYTHON ran `python`, as GLUE_PYTHON2 does since.
    const bool hasPython3 = has("user", "token");
    return m_database.forEachRow(sql, {}, [&](SqlRow &row) -> Result<> {
        const auto id = SqlRow::only<JobId>(row);
        StockJobRow &stored = catalog.jobs[id];
        StockJob &job = stored.job;
        stored.id = id;
        row.read(stored.group, job.description, job.author, job.emails, job.scheduleType, job.scheduleConf, job.misfire,
                 job.route, job.handler, job.param, job.blockStrategy, job.timeoutSeconds, job.retries, job.glueType,
                 job.glueSource, stored.children, stored.remark, stored.addedAt, stored.isOn);
        stored.updatedAt = readTime(row).value_or(Instant());
        stored.scriptSavedAt = readTime(row).value_or(Instant());
        stored.lastDue = readEpoch(row);
        stored.nextDue = readEpoch(row);
        if (!hasPython3 && job.glueType == "GLUE_PYTHON")
            job.glueType = "GLUE_PYTHON2";
        return {};
    });
}

Result<> StockSource::readScripts(StockCatalog &catalog)
{
    // In 2.1.0 the server converts this column to the connection's zone.
    const bool isUtc = m_columnTypes.value("xxl_job_logglue.add_time") == "timestamp";
    return m_database.forEachRow(
        "SELECT job_id, glue_source, glue_remark, TO_SECONDS(add_time) FROM xxl_job_logglue ORDER BY id", {},
        [&](SqlRow &row) -> Result<> {
            if (const auto job = catalog.jobs.find(SqlRow::only<JobId>(row)); job != catalog.jobs.end()) {
                StockScriptRow &script = job->second.scripts.emplace_back();
                row.read(script.source, script.remark);
                script.savedAt = readTime(row, isUtc).value_or(job->second.scriptSavedAt);
            }
            return {};
        });
}

Result<> StockSource::readUsers(StockCatalog &catalog)
{
    return m_database.forEachRow("SELECT username, password, role = 1, permission FROM xxl_job_user ORDER BY id", {},
                                 [&](SqlRow &row) -> Result<> {
                                     StockUserRow &user = catalog.users.emplace_back();
                                     row.read(user.name, user.passwordHash, user.isAdministrator, user.groups);
                                     return {};
                                 });
}

Result<> StockSource::readDays(StockCatalog &catalog)
{
    if (!has("log_report", "trigger_day"))
        return {};
    return m_database.forEachRow(
        "SELECT TO_SECONDS(trigger_day), suc_count, fail_count FROM xxl_job_log_report ORDER BY 1", {},
        [&](SqlRow &row) -> Result<> {
            if (const std::optional<Instant> start = readTime(row)) {
                StockDayRow &day = catalog.days.emplace_back(StockDayRow{*start});
                row.read(day.succeeded, day.failed);
            }
            return {};
        });
}

Result<> StockSource::readLog(StockCatalog &catalog, Instant now)
{
    // The counter outlives the rows, and MySQL 8 can report a stale one.
    const auto last = m_database.selectNumber(
        "SELECT GREATEST(COALESCE(auto_increment - 1, 0), (SELECT COALESCE(MAX(id), 0) FROM xxl_job_log)) FROM "
        "information_schema.tables WHERE table_schema = DATABASE() AND LOWER(table_name) = 'xxl_job_log'");
    if (!last)
        return last.error();
    catalog.lastRun = {last->value_or(0)};

    const QString sql =
        u"SELECT job_id, TO_SECONDS(MAX(trigger_time)) FROM xxl_job_log WHERE %1 AND (%2 OR %3) GROUP BY job_id"_s.arg(
            sqlSince(now - 48h), sqlIsScheduled(), sqlIsMadeUp());
    return m_database.forEachRow(sql, {}, [&](SqlRow &row) -> Result<> {
        if (const auto job = catalog.jobs.find(SqlRow::only<JobId>(row)); job != catalog.jobs.end())
            job->second.lastFiredAt = readTime(row);
        return {};
    });
}

Result<qint64> StockSource::countRuns(RunId after, RunId below)
{
    const auto count =
        m_database.selectNumber("SELECT COUNT(*) FROM xxl_job_log WHERE id > ? AND id < ?", {after, below});
    return count ? Result<qint64>(count->value_or(0)) : count.error();
}

Result<std::vector<StockRunRow>> StockSource::runs(RunId after, RunId below, int most)
{
    return selectRuns(u"id > %1 AND id < %2 ORDER BY id LIMIT %3"_s.arg(after.value).arg(below.value).arg(most));
}

Result<std::vector<StockRunRow>> StockSource::runs(const IdSet &ids)
{
    return selectRuns(sqlContains("id", ids) + " ORDER BY id");
}

Result<std::vector<StockRunRow>> StockSource::selectRuns(const QString &condition)
{
    return m_database.select<StockRunRow>(
        "SELECT id, job_id, executor_address, executor_param, executor_sharding_param, trigger_code, IF(trigger_code = "
        "200, NULL, trigger_msg), handle_code, handle_msg, TO_SECONDS(handle_time), TO_SECONDS(trigger_time) FROM "
        "xxl_job_log WHERE "
            + condition,
        {}, [this](SqlRow &row) {
            StockRunRow run;
            row.read(run.id, run.job, run.executor, run.param, run.shard, run.triggerCode, run.triggerMessage,
                     run.handleCode, run.handleMessage);
            run.handledAt = readTime(row);
            run.triggeredAt = readTime(row).value_or(run.handledAt.value_or(Instant()));
            return run;
        });
}

Result<std::map<JobId, std::vector<Instant>>> StockSource::firesSince(Instant since)
{
    const auto first = m_database.selectNumber("SELECT MIN(id) FROM xxl_job_log WHERE " + sqlSince(since));
    if (!first)
        return first.error();

    std::map<JobId, std::vector<Instant>> fires;
    // In parts, because the driver holds a whole result in memory.
    for (qint64 last = first->value_or(0) - 1, read = first->has_value() ? rowsPerRead : 0; read == rowsPerRead;) {
        read = 0;
        const QString sql =
            u"SELECT id, job_id, TO_SECONDS(trigger_time) FROM xxl_job_log WHERE id > %1 AND %2 AND COALESCE(executor_sharding_param, '') NOT REGEXP '^[1-9]' ORDER BY id LIMIT %3"_s
                .arg(QString::number(last), sqlIsScheduled(), QString::number(rowsPerRead));
        const Result<> part = m_database.forEachRow(sql, {}, [&](SqlRow &row) -> Result<> {
            JobId job;
            row.read(last, job);
            ++read;
            if (const std::optional<Instant> time = readTime(row))
                fires[job].push_back(*time);
            return {};
        });
        if (!part)
            return part.error();
    }
    for (auto &[job, times] : fires)
        std::ranges::sort(times);
    return fires;
}

Result<std::optional<Instant>> StockSource::startOfLog()
{
    const auto times = m_database.select<std::optional<Instant>>(
        "SELECT TO_SECONDS(MIN(trigger_time)) FROM xxl_job_log", {}, [this](SqlRow &row) { return readTime(row); });
    return times ? Result<std::optional<Instant>>(times->front()) : times.error();
}

} // namespace carillon
