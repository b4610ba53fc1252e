#pragma once

#include "databaseaddress.h"
#include "sqlvalue.h"

#include <memory>
#include <span>

class QSqlQuery;

namespace carillon {

/// The current row of a result, read from left to right.
class SqlRow
{
public:
    explicit SqlRow(const QSqlQuery &query) : m_query(query) {}

    template<class... Targets>
    void read(Targets &...targets)
    {
        (assign(targets, next()), ...);
    }

    /// Reads a row of one column.
    template<class T>
    static T only(SqlRow &row)
    {
        T value{};
        row.read(value);
        return value;
    }

    SqlValue next();

private:
    template<class T>
    static void assign(std::optional<T> &target, const SqlValue &value)
    {
        if (!value.isNull())
            assign(target.emplace(), value);
    }

    template<class T>
    static void assign(T &target, const SqlValue &value)
    {
        if (value.isNull())
            target = T();
        else if constexpr (std::is_same_v<T, QString>)
            target = std::get<QString>(value.content);
        else if constexpr (std::is_same_v<T, Instant>)
            target = fromEpochMs(std::get<qint64>(value.content));
        else
            target = T(std::get<qint64>(value.content));
    }

    const QSqlQuery &m_query;
    int m_column = 0;
};

/// One connection, for one thread. It opens on first use, and again after any failure.
class Database
{
public:
    enum class Role {
        Writer, ///< Takes locks for which other admins wait, so both ends soon give up on the other's silence.
        Helper,
        Visitor, ///< To another program's database, which it can only read.
    };

    Database(const DatabaseAddress &address, Role role);
    ~Database();

    SqlDialect dialect() const { return m_address.dialect; }
    /// Picks the SQL for this database.
    QString either(const QString &sqlite, const QString &mysql) const;

    /// Returns the number of rows that matched.
    Result<int> execute(const QString &sql, const SqlValues &values = {});
    /// Runs one statement once for each `valuesPerRun` of the values.
    Result<> executeRepeatedly(const QString &sql, std::span<const SqlValue *const> values, size_t valuesPerRun);
    Result<> forEachRow(const QString &sql, const SqlValues &values, const std::function<Result<>(SqlRow &)> &take);

    /// `read` makes a T, or a Result<T>, of each row.
    template<class T, class Read>
    Result<std::vector<T>> select(const QString &sql, const SqlValues &values, Read read)
    {
        std::vector<T> items;
        const Result<> all = forEachRow(sql, values, [&](SqlRow &row) -> Result<> {
            Result<T> item = read(row);
            if (!item)
                return item.error();
            items.push_back(std::move(*item));
            return {};
        });
        return all ? Result<std::vector<T>>(std::move(items)) : all.error();
    }

    /// The first column of the first row; none if there is no row or it is NULL.
    Result<std::optional<qint64>> selectNumber(const QString &sql, const SqlValues &values = {});

    /// Commits if `work` succeeds, and rolls back if not. A statement that fails inside it fails every later one
    /// and the commit, so `work` need only check the results that it uses.
    /// `NoReply` means that the commit itself failed, and may or may not have taken effect.
    Result<> transaction(const std::function<Result<>()> &work);

    /// For long work between the statements of a transaction, which the server would take for a frozen admin.
    void showLife();

    /// The server's code for the last failure.
    const QString &lastErrorCode() const { return m_lastErrorCode; }

private:
    struct Connection;

    Result<> open();
    Result<QSqlQuery *> run(const QString &sql, const SqlValues &values);
    Result<QSqlQuery *> prepared(const QString &sql);
    Error fail(const QSqlQuery &query);

    DatabaseAddress m_address;
    Role m_role;
    std::unique_ptr<Connection> m_connection;
    bool m_inTransaction = false;
    std::optional<Error> m_transactionError;
    QString m_lastErrorCode;
};

/// For a statement whose row count is of no interest.
Result<> withoutCount(const Result<int> &executed);

} // namespace carillon
