#include "migrations.h"

#include "schema.h"

namespace carillon {

namespace {

const QString versionTable = "carillon_schema";

QString inDialect(const Database &database, QString statement)
{
    return statement.replace("{id}"_L1, database.either("INTEGER PRIMARY KEY", "BIGINT NOT NULL PRIMARY KEY"))
        .replace("{text}"_L1, database.either("TEXT", "MEDIUMTEXT"))
        .replace("{keyed table}"_L1, database.either("WITHOUT ROWID", "{table}"))
        .replace("{table}"_L1, database.either({}, "ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin"));
}

Result<qint64> storedVersion(Database &database)
{
    const auto tables = database.select<QString>(
        database.either("SELECT name FROM sqlite_master WHERE type = 'table'",
                        "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE()"),
        {}, SqlRow::only<QString>);
    if (!tables)
        return tables.error();
    if (tables->empty())
        return 0;
    if (!std::ranges::contains(*tables, versionTable))
        return Error{ErrorCode::Conflict, "database",
                     "it holds another program's tables, such as " + tables->front() + "; give Carillon an empty one"};
    const auto version = database.selectNumber("SELECT MAX(version) FROM " + versionTable);
    return version ? Result<qint64>(version->value_or(0)) : version.error();
}

Result<> runStatements(Database &database, const QStringList &statements)
{
    // MySQL commits each statement, so a migration that was cut short finds some of its work done:
    // the table, column, index or row exists.
    static const QStringList alreadyDone{"1050", "1060", "1061", "1062"};
    for (const QString &statement : statements) {
        const Result<int> done = database.execute(inDialect(database, statement));
        if (!done && (database.dialect() != SqlDialect::MySql || !alreadyDone.contains(database.lastErrorCode())))
            return done.error();
    }
    return {};
}

} // namespace

Result<bool> isEmpty(Database &database)
{
    const Result<qint64> version = storedVersion(database);
    return version ? Result<bool>(*version == 0) : version.error();
}

Result<> checkIsMigrated(Database &database)
{
    const Result<qint64> version = storedVersion(database);
    if (version && *version != schemaMigrations().size())
        return Error{ErrorCode::Conflict, "database",
                     "it is not in this version's format; start this version's admin on it first"};
    return version ? Result<>() : version.error();
}

Result<> migrate(Database &database)
{
    const QList<QStringList> &migrations = schemaMigrations();
    const Result<qint64> version = storedVersion(database);
    if (!version)
        return version.error();
    if (*version > migrations.size())
        return Error{
            ErrorCode::Conflict, "database",
            u"a newer Carillon made it (format %1; this one reads up to %2). Upgrade this admin"_s.arg(*version).arg(
                migrations.size())};

    const bool isSqlite = database.dialect() == SqlDialect::Sqlite;
    if (const Result<int> logged = isSqlite ? database.execute("PRAGMA journal_mode = WAL") : 0; !logged)
        return logged.error();

    for (qint64 number = *version + 1; number <= migrations.size(); ++number) {
        const QStringList statements =
            QStringList{"CREATE TABLE IF NOT EXISTS " + versionTable + " (version {id}) {table}"}
            + migrations[number - 1] + QStringList{u"INSERT INTO %1 VALUES (%2)"_s.arg(versionTable).arg(number)};
        const auto apply = [&] { return runStatements(database, statements); };
        if (const Result<> applied = isSqlite ? database.transaction(apply) : apply(); !applied)
            return Error{applied.error().code, u"database migration %1"_s.arg(number), applied.error().detail};
    }
    return {};
}

} // namespace carillon
