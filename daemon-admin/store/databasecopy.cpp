#include "databasecopy.h"

#include "bulkwrite.h"
#include "migrations.h"

#include <ranges>

namespace carillon {

namespace {

constexpr int rowsPerTransaction = 5000;
constexpr qsizetype charactersPerTransaction = qsizetype(16) << 20;
/// An admin needs its one row, so that comes last.
const QString controlTable = "control";

/// Without those that hold only what running admins tell each other.
Result<std::vector<QString>> tablesToCopy(Database &sqlite)
{
    return sqlite.select<QString>("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND "
                                  "name NOT IN ('carillon_schema', 'lease', 'admins', 'mail') ORDER BY name = ?, name",
                                  {controlTable}, SqlRow::only<QString>);
}

Result<qint64> countRows(Database &database, const QString &table)
{
    const auto count = database.selectNumber("SELECT COUNT(*) FROM " + table);
    return count ? Result<qint64>(count->value_or(0)) : count.error();
}

Result<> prepareTarget(Database &mysql, const std::vector<QString> &tables)
{
    if (const Result<> migrated = migrate(mysql); !migrated)
        return migrated;
    const auto used = mysql.selectNumber("SELECT epoch FROM control");
    if (!used)
        return used.error();
    if (used->value_or(0) > 0)
        return Error{ErrorCode::Conflict, "--database", "a Carillon admin has used it already; give an empty one"};
    for (const QString &table : tables | std::views::reverse) {
        if (const Result<int> emptied = mysql.execute("TRUNCATE TABLE " + table); !emptied)
            return emptied.error();
    }
    return {};
}

Result<qint64> copyTable(Database &sqlite, Database &mysql, const QString &table)
{
    const auto names = sqlite.select<QString>("SELECT name FROM pragma_table_info(?)", {table}, SqlRow::only<QString>);
    if (!names)
        return names.error();
    const QString columns = QStringList(names->begin(), names->end()).join(", ");

    std::optional<BulkWrite> batch(std::in_place, mysql, table, columns);
    qint64 rows = 0;
    qsizetype characters = 0;
    const auto flush = [&] {
        const Result<> written = mysql.transaction([&] {
            batch->insert();
            return Result<>();
        });
        batch.emplace(mysql, table, columns);
        characters = 0;
        return written;
    };
    SqlValues cells(names->size());
    const Result<> read = sqlite.forEachRow("SELECT " + columns + " FROM " + table, {}, [&](SqlRow &row) {
        for (SqlValue &cell : cells) {
            cell = row.next();
            const auto *text = std::get_if<QString>(&cell.content);
            characters += text ? text->size() : 0;
        }
        batch->addRow(cells);
        return ++rows % rowsPerTransaction == 0 || characters > charactersPerTransaction ? flush() : Result<>();
    });
    const Result<> flushed = read ? flush() : read;
    const Result<qint64> arrived = flushed ? countRows(mysql, table) : flushed.error();
    if (arrived && *arrived != rows)
        return Error{ErrorCode::Storage, table,
                     u"has %1 rows in the copy, and should have %2"_s.arg(*arrived).arg(rows)};
    return arrived;
}

} // namespace

Result<> copySqliteTo(Database &sqlite, const QString &path)
{
    return withoutCount(sqlite.execute("VACUUM INTO ?", {path}));
}

Result<> checkSqliteIsSound(Database &sqlite)
{
    const auto findings = sqlite.select<QString>("PRAGMA quick_check(1)", {}, SqlRow::only<QString>);
    if (!findings)
        return findings.error();
    return *findings == std::vector{u"ok"_s}
        ? Result<>()
        : Error{ErrorCode::Storage, "database", "it is damaged: " + findings->front().simplified()};
}

Result<qint64> copyIntoMySql(Database &sqlite, Database &mysql)
{
    const Result<> current = checkIsMigrated(sqlite);
    const Result<std::vector<QString>> tables = current ? tablesToCopy(sqlite) : current.error();
    if (const Result<> prepared = tables ? prepareTarget(mysql, *tables) : tables.error(); !prepared)
        return prepared.error();
    qint64 total = 0;
    for (const QString &table : *tables) {
        const Result<qint64> rows = copyTable(sqlite, mysql, table);
        if (!rows)
            return rows;
        total += *rows;
    }
    return total;
}

} // namespace carillon
