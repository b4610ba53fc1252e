#include "stockdatabase.h"

namespace carillon {

StockDatabase::StockDatabase(MariaDb &server, Version version)
    : m_server(server)
    , m_version(version)
    , m_url(server.createDatabase())
{
    m_url.setUserName("reader");
    m_url.setPassword({});
    const bool isOldest = version == Version::V21;
    const QString id = "id INT AUTO_INCREMENT PRIMARY KEY";
    const QString param = version >= Version::V34 ? u"TEXT"_s : u"VARCHAR(512)"_s;
    QMap<QString, QStringList> tables{
        {"group",
         {id, "app_name VARCHAR(64)", nameOf("title") + " VARCHAR(64)", "address_type TINYINT NOT NULL DEFAULT 0",
          "address_list TEXT"}},
        {"info",
         {id,
          "job_group INT",
          nameOf("job_desc") + " VARCHAR(255)",
          "add_time DATETIME",
          "update_time DATETIME",
          "author VARCHAR(64)",
          "alarm_email VARCHAR(255)",
          nameOf("schedule_conf") + " VARCHAR(128)",
          "executor_route_strategy VARCHAR(50)",
          "executor_handler VARCHAR(255)",
          "executor_param " + param,
          "executor_block_strategy VARCHAR(50)",
          "executor_timeout INT NOT NULL DEFAULT 0",
          "executor_fail_retry_count INT NOT NULL DEFAULT 0",
          "glue_type VARCHAR(50)",
          "glue_source MEDIUMTEXT",
          "glue_remark VARCHAR(128)",
          "glue_updatetime DATETIME",
          "child_jobid VARCHAR(255)",
          "trigger_status TINYINT NOT NULL DEFAULT 0",
          "trigger_last_time BIGINT NOT NULL DEFAULT 0",
          "trigger_next_time BIGINT NOT NULL DEFAULT 0"}},
        {"log",
         {"id BIGINT AUTO_INCREMENT PRIMARY KEY", "job_group INT", "job_id INT", "executor_address VARCHAR(255)",
          "executor_param " + param, "executor_sharding_param VARCHAR(20)", "trigger_time DATETIME", "trigger_code INT",
          "trigger_msg TEXT", "handle_time DATETIME", "handle_code INT", "handle_msg TEXT", "KEY (trigger_time)"}},
        {"logglue",
         {id, "job_id INT", "glue_source MEDIUMTEXT", "glue_remark VARCHAR(128)",
          isOldest ? u"add_time TIMESTAMP NULL"_s : u"add_time DATETIME"_s}},
        {"user", {id, "username VARCHAR(50)", "password VARCHAR(100)", "role TINYINT", "permission VARCHAR(255)"}}};
    if (isOldest) {
        tables["group"] << "`order` INT";
    } else {
        tables["info"] << "schedule_type VARCHAR(50) NOT NULL DEFAULT 'CRON'" << "misfire_strategy VARCHAR(50)";
        tables["log_report"] << id << "trigger_day DATETIME" << "suc_count INT" << "fail_count INT";
    }
    if (version >= Version::V34)
        tables["user"] << "token VARCHAR(100)";
    if (version == Version::V35)
        tables["group"] << "access_token VARCHAR(255)";

    QString sql = u"CREATE USER IF NOT EXISTS reader@'127.0.0.1'; GRANT SELECT ON %1.* TO reader@'127.0.0.1';"_s.arg(
        m_url.fileName());
    for (const auto &[table, columns] : tables.asKeyValueRange())
        sql += u"CREATE TABLE xxl_job_%1 (%2) CHARSET=%3;"_s.arg(table, columns.join(u','),
                                                                 isOldest ? u"utf8"_s : u"utf8mb4"_s);
    run(sql);
}

QString StockDatabase::nameOf(const QString &column) const
{
    if (m_version == Version::V35 && (column == "title" || column == "job_desc"))
        return "name";
    return m_version == Version::V21 && column == "schedule_conf" ? u"job_cron"_s : column;
}

void StockDatabase::run(const QString &sql) const
{
    m_server.runSql("USE " + m_url.fileName() + "; SET NAMES utf8mb4; SET time_zone = '+08:00'; " + sql);
}

void StockDatabase::insert(const QString &table, const Row &row) const
{
    QStringList assignments;
    for (const auto &[column, value] : row.asKeyValueRange())
        assignments.append(nameOf(column) + u'=' + value);
    run("INSERT INTO xxl_job_" + table + " SET " + assignments.join(u','));
}

void StockDatabase::addJob(int id, const Row &row) const
{
    Row all{{"id", QString::number(id)},
            {"job_group", "1"},
            {"job_desc", text(u"job %1"_s.arg(id))},
            {"schedule_conf", text("0 0 12 * * ?")},
            {"glue_type", text("BEAN")},
            {"executor_handler", text("h")}};
    for (const QString &column : QStringList{"add_time", "update_time", "glue_updatetime"})
        all[column] = text("2020-01-02 08:00:00");
    all.insert(row);
    insert("info", all);
}

void StockDatabase::addRun(int job, Instant time, const Row &row) const
{
    Row all{{"job_id", QString::number(job)},
            {"executor_address", text("http://127.0.0.1:1/")},
            {"trigger_time", StockDatabase::time(time)},
            {"trigger_code", "200"},
            {"trigger_msg", text(u"任务触发类型：Cron触发<br>调度机器：10.0.0.1"_s)},
            {"handle_time", StockDatabase::time(time + 2s)},
            {"handle_code", "200"}};
    all.insert(row);
    insert("log", all);
}

Finished StockDatabase::importInto(const QStringList &adminFlags, const QStringList &flags) const
{
    return runToEnd(buildPath("bin/carillon-admin"),
                    QStringList{"import", "--cron-zone", "Europe/Berlin", "--database-zone", "Asia/Shanghai"}
                        + adminFlags + flags,
                    {{"CARILLON_XXL_JOB_DATABASE", m_url.toString()}}, 10min);
}

QString StockDatabase::text(const QString &value)
{
    return "_utf8mb4 X'" + QString::fromLatin1(value.toUtf8().toHex()) + u'\'';
}

QString StockDatabase::time(Instant instant)
{
    return QString::fromStdString(cctz::format("'%Y-%m-%d %H:%M:%S'", instant + 8h, cctz::utc_time_zone()));
}

} // namespace carillon
