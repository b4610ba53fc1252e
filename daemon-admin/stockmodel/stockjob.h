#pragma once

#include "job.h"
#include "json.h"

namespace carillon {

/// A job in XXL-JOB's terms, without its links to groups and other jobs.
struct StockJob
{
    QString description;
    QString author;
    QString emails;
    QString scheduleType;
    QString scheduleConf;
    QString misfire;
    QString route;
    QString handler;
    QString param;
    QString blockStrategy;
    int timeoutSeconds = 0;
    int retries = 0;
    QString glueType;
    QString glueSource;

    static StockJob of(const JobSpec &spec);

    /// Changes what differs from `of(spec)`, so that all stays that XXL-JOB has no field for.
    /// For a value that Carillon cannot take, it leaves the spec valid and returns an error about that field.
    std::vector<Error> applyTo(JobSpec &spec, const TimeZone &cronZone) const;
};

template<>
inline constexpr auto jsonFields<StockJob> = std::tuple{
    field("jobDesc", &StockJob::description),
    field("author", &StockJob::author),
    field("alarmEmail", &StockJob::emails),
    field("scheduleType", &StockJob::scheduleType),
    field("scheduleConf", &StockJob::scheduleConf),
    field("misfireStrategy", &StockJob::misfire),
    field("executorRouteStrategy", &StockJob::route),
    field("executorHandler", &StockJob::handler),
    field("executorParam", &StockJob::param),
    field("executorBlockStrategy", &StockJob::blockStrategy),
    field("executorTimeout", &StockJob::timeoutSeconds),
    field("executorFailRetryCount", &StockJob::retries),
    field("glueType", &StockJob::glueType),
    field("glueSource", &StockJob::glueSource),
};

Result<Schedule> stockSchedule(const QString &type, const QString &conf, const TimeZone &zone);

/// A name for a new job, made of its description and, where `isTaken` says so, its id.
QString nameForStockJob(const QString &description, JobId id, const std::function<bool(const QString &)> &isTaken);

/// The items of a comma list, also one that was typed with semicolons or full-width commas.
QStringList itemsOfStockList(const QString &list);

} // namespace carillon
