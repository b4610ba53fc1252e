#pragma once

#include "database.h"
#include "stockrows.h"

#include <QHash>

namespace carillon {

/// Reads an XXL-JOB database of any version from 2.1.0. Upgrades there are made by hand, so it looks for each column.
class StockSource
{
public:
    /// `zone` is that in which its times are written.
    StockSource(const DatabaseAddress &address, const TimeZone &zone);

    /// Comes first.
    Result<StockCatalog> catalog(Instant now);

    Result<qint64> countRuns(RunId after, RunId below);
    /// In order of id.
    Result<std::vector<StockRunRow>> runs(RunId after, RunId below, int most);
    Result<std::vector<StockRunRow>> runs(const IdSet &ids);
    /// When each job was fired by its schedule, in order.
    Result<std::map<JobId, std::vector<Instant>>> firesSince(Instant since);
    Result<std::optional<Instant>> startOfLog();

private:
    Result<> readColumns();
    bool has(const QString &table, const QString &column) const;
    QString version() const;
    /// The first of the columns that the table has, or else `fallback`.
    QString either(const QString &table, const QStringList &columns, const QString &fallback = "NULL") const;
    QString sqlSince(Instant time) const;
    std::optional<Instant> readTime(SqlRow &row, bool isUtc = false) const;

    Result<> readGroups(StockCatalog &catalog);
    Result<> readJobs(StockCatalog &catalog);
    Result<> readScripts(StockCatalog &catalog);
    Result<> readUsers(StockCatalog &catalog);
    Result<> readDays(StockCatalog &catalog);
    Result<> readLog(StockCatalog &catalog, Instant now);
    Result<std::vector<StockRunRow>> selectRuns(const QString &condition);

    Database m_database;
    TimeZone m_zone;
    QHash<QString, QString> m_columnTypes; ///< By "table.column"
};

} // namespace carillon
