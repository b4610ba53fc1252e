#pragma once

#include "stockjob.h"

#include <map>

namespace carillon {

// What an XXL-JOB database holds, the same for each of its versions.

struct StockGroupRow
{
    GroupId id;
    QString appName;
    QString title;
    bool hasFixedAddresses = false;
    QString addresses;
    QString token;
};

struct StockScriptRow
{
    QString source;
    QString remark;
    Instant savedAt;
};

struct StockJobRow
{
    JobId id;
    GroupId group;
    StockJob job;
    QString children;
    QString remark;
    qint64 addedAt = 0; ///< As it is stored, whatever the zone.
    Instant updatedAt;
    Instant scriptSavedAt;
    bool isOn = false;
    std::optional<Instant> lastDue; ///< It can be up to 5 s ahead of what has fired.
    std::optional<Instant> nextDue;
    std::optional<Instant> lastFiredAt;  ///< By its schedule, according to the log of the last two days.
    std::vector<StockScriptRow> scripts; ///< Oldest first
};

struct StockUserRow
{
    QString name;
    QString passwordHash;
    bool isAdministrator = false;
    QString groups;
};

struct StockDayRow
{
    Instant start;
    qint64 succeeded = 0;
    qint64 failed = 0;
};

struct StockRunRow
{
    RunId id;
    JobId job;
    QString executor;
    QString param;
    QString shard;
    Instant triggeredAt;
    int triggerCode = 0;
    QString triggerMessage; ///< Only if that failed.
    std::optional<Instant> handledAt;
    int handleCode = 0;
    QString handleMessage;
};

struct StockCatalog
{
    QString version;
    bool speaksHessian = false;
    std::vector<StockGroupRow> groups;
    std::map<JobId, StockJobRow> jobs;
    std::vector<StockUserRow> users;
    std::vector<StockDayRow> days;
    RunId lastRun; ///< The highest id that has been given out.
};

} // namespace carillon
