#include "database.h"

#include "mysqltls.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

#include <atomic>
#include <unordered_map>

namespace carillon {

namespace {

constexpr size_t mostPreparedStatements = 64;

QVariant toVariant(const SqlValue &value)
{
    if (const auto *number = std::get_if<qint64>(&value.content))
        return *number;
    // A null QString would bind as NULL.
    if (const auto *text = std::get_if<QString>(&value.content))
        return text->isNull() ? u""_s : *text;
    return {};
}

QStringList sessionSetup(SqlDialect dialect, Database::Role role)
{
    const bool isWriter = role == Database::Role::Writer;
    if (dialect == SqlDialect::Sqlite)
        return {"PRAGMA synchronous = FULL",
                isWriter ? u"PRAGMA cache_size = -16000"_s : u"PRAGMA cache_size = -4000"_s};
    if (role == Database::Role::Visitor)
        return {"SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY",
                "SET SESSION autocommit = 1, sql_mode = '', time_zone = '+00:00'"};
    QString settings =
        "SET SESSION autocommit = 1, sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', time_zone = '+00:00', ";
    // The server thus frees the locks of an admin that is frozen or cut off about when its lease runs out.
    settings += isWriter
        ? "wait_timeout = 3, net_read_timeout = 3, net_write_timeout = 3, innodb_lock_wait_timeout = 5"_L1
        : "wait_timeout = 3600"_L1;
    return {"SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED", settings};
}

QString textOf(const QSqlError &error)
{
    return error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
}

} // namespace

SqlValue SqlRow::next()
{
    const QVariant value = m_query.value(m_column++);
    if (value.isNull())
        return {};
    const bool isText = value.typeId() == QMetaType::QString || value.typeId() == QMetaType::QByteArray;
    return isText ? SqlValue(value.toString()) : SqlValue(value.toLongLong());
}

struct Database::Connection
{
    explicit Connection(const QString &driver)
    {
        static std::atomic<int> made = 0;
        handle = QSqlDatabase::addDatabase(driver, u"carillon-%1"_s.arg(++made));
    }

    ~Connection()
    {
        statements.clear();
        unprepared.reset();
        const QString name = std::exchange(handle, {}).connectionName();
        QSqlDatabase::removeDatabase(name);
    }

    QSqlDatabase handle;
    std::unordered_map<QString, QSqlQuery> statements;
    std::optional<QSqlQuery> unprepared;
};

Database::Database(const DatabaseAddress &address, Role role) : m_address(address), m_role(role) {}

Database::~Database() = default;

QString Database::either(const QString &sqlite, const QString &mysql) const
{
    return dialect() == SqlDialect::Sqlite ? sqlite : mysql;
}

Result<> Database::open()
{
    if (m_transactionError)
        return *m_transactionError;
    if (m_connection)
        return {};

    auto connection = std::make_unique<Connection>(either("QSQLITE", "QMYSQL"));
    QSqlDatabase &handle = connection->handle;
    handle.setDatabaseName(m_address.name);
    handle.setHostName(m_address.host);
    handle.setPort(m_address.port);
    const bool needsTls = !m_address.authoritiesFile.isEmpty();
    const QString mysqlOptions =
        u"CLIENT_FOUND_ROWS;MYSQL_OPT_CONNECT_TIMEOUT=3;MYSQL_OPT_READ_TIMEOUT=%1;MYSQL_OPT_WRITE_TIMEOUT=%1"_s.arg(
            m_role == Role::Writer       ? 15
                : m_role == Role::Helper ? 60
                                         : 3600);
    handle.setConnectOptions(either("QSQLITE_BUSY_TIMEOUT=20000",
                                    needsTls ? mysqlOptions + ";SSL_CA=" + m_address.authoritiesFile : mysqlOptions));
    if (!handle.open(m_address.user, m_address.password))
        return Error{ErrorCode::Storage, m_address.displayName(), textOf(handle.lastError())};
    if (needsTls && !isVerifiedTls(handle))
        return Error{ErrorCode::Storage, m_address.displayName(), "the connection is not verified TLS"};
    m_connection = std::move(connection);

    for (const QString &statement : sessionSetup(dialect(), m_role)) {
        if (const Result<int> set = execute(statement); !set)
            return set.error();
    }
    return {};
}

Result<QSqlQuery *> Database::prepared(const QString &sql)
{
    auto &statements = m_connection->statements;
    if (const auto known = statements.find(sql); known != statements.end())
        return &known->second;
    if (statements.size() >= mostPreparedStatements)
        statements.clear();
    QSqlQuery &query = statements.try_emplace(sql, m_connection->handle).first->second;
    query.setForwardOnly(true);
    return query.prepare(sql) ? Result<QSqlQuery *>(&query) : fail(query);
}

Result<QSqlQuery *> Database::run(const QString &sql, const SqlValues &values)
{
    if (const Result<> opened = open(); !opened)
        return opened.error();
    if (values.empty()) {
        QSqlQuery &query = m_connection->unprepared.emplace(m_connection->handle);
        query.setForwardOnly(true);
        return query.exec(sql) ? Result<QSqlQuery *>(&query) : fail(query);
    }
    const Result<QSqlQuery *> query = prepared(sql);
    if (!query)
        return query;
    for (const SqlValue &value : values)
        (*query)->addBindValue(toVariant(value));
    return (*query)->exec() ? query : fail(**query);
}

Error Database::fail(const QSqlQuery &query)
{
    const Error error{ErrorCode::Storage, "database", textOf(query.lastError())};
    m_lastErrorCode = query.lastError().nativeErrorCode();
    if (m_inTransaction)
        m_transactionError = error;
    // Closing rolls back, and Qt cannot tell a broken connection from a sound one.
    m_connection.reset();
    return error;
}

Result<int> Database::execute(const QString &sql, const SqlValues &values)
{
    const Result<QSqlQuery *> query = run(sql, values);
    if (!query)
        return query.error();
    const int matched = (*query)->numRowsAffected();
    (*query)->finish();
    return matched;
}

Result<> Database::executeRepeatedly(const QString &sql, std::span<const SqlValue *const> values, size_t valuesPerRun)
{
    const Result<> opened = open();
    const Result<QSqlQuery *> query = opened ? prepared(sql) : opened.error();
    if (!query)
        return query.error();
    for (; !values.empty(); values = values.subspan(valuesPerRun)) {
        for (const SqlValue *value : values.first(valuesPerRun))
            (*query)->addBindValue(toVariant(*value));
        if (!(*query)->exec())
            return fail(**query);
    }
    return {};
}

Result<> Database::forEachRow(const QString &sql, const SqlValues &values,
                              const std::function<Result<>(SqlRow &)> &take)
{
    // The server may have closed an idle connection, and reading twice does no harm.
    const bool mayBeStale = m_connection && !m_inTransaction;
    Result<QSqlQuery *> query = run(sql, values);
    if (!query && mayBeStale)
        query = run(sql, values);
    if (!query)
        return query.error();

    Result<> taken;
    while (taken && (*query)->next()) {
        SqlRow row(**query);
        taken = take(row);
    }
    if ((*query)->lastError().isValid())
        return fail(**query);
    (*query)->finish();
    return taken;
}

Result<std::optional<qint64>> Database::selectNumber(const QString &sql, const SqlValues &values)
{
    std::optional<qint64> number;
    const Result<> read = forEachRow(sql, values, [&](SqlRow &row) -> Result<> {
        row.read(number);
        return {};
    });
    return read ? Result<std::optional<qint64>>(number) : read.error();
}

Result<> Database::transaction(const std::function<Result<>()> &work)
{
    Q_ASSERT(!m_inTransaction);
    const QString begin = either("BEGIN IMMEDIATE", "START TRANSACTION");
    const bool mayBeStale = bool(m_connection);
    Result<int> begun = execute(begin);
    if (!begun && mayBeStale)
        begun = execute(begin);
    if (!begun)
        return begun.error();

    m_inTransaction = true;
    const Result<> worked = work();
    const bool reachesCommit = worked && !m_transactionError;
    const Result<int> ended = execute(worked ? u"COMMIT"_s : u"ROLLBACK"_s);
    m_inTransaction = false;
    m_transactionError.reset();
    if (reachesCommit && !ended)
        return Error{ErrorCode::NoReply, ended.error().subject, ended.error().detail};
    return worked ? withoutCount(ended) : worked;
}

void Database::showLife()
{
    if (dialect() == SqlDialect::MySql)
        std::ignore = execute("DO 0");
}

Result<> withoutCount(const Result<int> &executed)
{
    return executed ? Result<>() : executed.error();
}

} // namespace carillon
