#pragma once

#include "deployment.h"
#include "mariadb.h"
#include "timezone.h"

namespace carillon {

/// An XXL-JOB database in the shape of one version. Its times are written in Shanghai, and its cron runs in Berlin.
class StockDatabase
{
public:
    enum class Version { V21, V23, V34, V35 };
    /// Columns by their names in 3.4, with SQL for their values.
    using Row = QMap<QString, QString>;

    StockDatabase(MariaDb &server, Version version);

    void run(const QString &sql) const;
    void insert(const QString &table, const Row &row) const;
    /// A stopped handler job of the group 1, but for what is given.
    void addJob(int id, const Row &row = {}) const;
    /// A scheduled run that has succeeded, but for what is given.
    void addRun(int job, Instant time, const Row &row = {}) const;
    /// Runs `carillon-admin import` with an account that can only read.
    Finished importInto(const QStringList &adminFlags, const QStringList &flags = {}) const;

    static QString text(const QString &value);
    static QString time(Instant instant);

private:
    QString nameOf(const QString &column) const;

    MariaDb &m_server;
    Version m_version;
    QUrl m_url;
};

} // namespace carillon
