#include "backup.h"

#include "auditing.h"
#include "databasecopy.h"
#include "datafolder.h"
#include "idroom.h"
#include "migrations.h"
#include "statestore.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryDir>

#include <unistd.h>

namespace carillon {

namespace {

/// Executors still know the runs that came after the backup, and a late result of one must not be taken for a new
/// run's. No admin gives out more ids than this in a millisecond.
constexpr qint64 mostRunsPerMillisecond = 100;
constexpr qint64 shortestJump = 1'000'000;

DatabaseAddress sqliteAt(const QString &path)
{
    return {.name = QFileInfo(path).absoluteFilePath()};
}

Result<> checkExists(const QString &path)
{
    return QFileInfo(path).isFile() ? Result<>() : Error{ErrorCode::NotFound, path, "there is no such file"};
}

/// The file appears whole and on disk, or not at all.
Result<> writeCopy(const QString &source, const QString &target)
{
    const QTemporaryDir beside(target + ".partial-XXXXXX");
    if (!beside.isValid())
        return Error{ErrorCode::Storage, target, beside.errorString()};
    QFile copy(beside.filePath("copy"));
    Database database(sqliteAt(source), Database::Role::Helper);
    const Result<bool> isBlank = isEmpty(database);
    if (!isBlank || *isBlank)
        return Error{ErrorCode::Conflict, source,
                     "is no Carillon database" + (isBlank ? QString() : ": " + isBlank.error().detail)};
    if (const Result<> copied = copySqliteTo(database, copy.fileName()); !copied)
        return Error{ErrorCode::Storage, target, copied.error().detail};
    if (!copy.open(QIODevice::ReadOnly) || fsync(copy.handle()) != 0)
        return Error{ErrorCode::Storage, target, qt_error_string(errno)};
    if (!copy.rename(target))
        return Error{ErrorCode::Storage, target, copy.errorString()};
    syncFolderOf(target);
    return {};
}

/// With its write-ahead log, which may hold its last commits. Returns the new name.
Result<QString> setAside(const QString &path, const QString &why, const Clock &clock)
{
    const QString name =
        path + u'.' + why + QDateTime::fromMSecsSinceEpoch(toEpochMs(clock.now())).toString(u"-yyyyMMdd-HHmmss-zzz");
    for (const QLatin1StringView suffix : {""_L1, "-wal"_L1, "-shm"_L1}) {
        if (QFile file(path + suffix); file.exists() && !file.rename(name + suffix))
            return Error{ErrorCode::Storage, file.fileName(), file.errorString()};
    }
    syncFolderOf(path);
    return name;
}

Result<> jumpAhead(const DatabaseAddress &address, const Clock &clock)
{
    Database database(address, Database::Role::Helper);
    const Result<> migrated = migrate(database);
    const auto lastSeen = migrated ? database.selectNumber("SELECT MAX(at) FROM audit") : migrated.error();
    if (!lastSeen)
        return lastSeen.error();
    const auto jump = [&](Control &control, WriteSet &writes) {
        const Duration age = clock.now() - std::max(control.position.due, fromEpochMs(lastSeen->value_or(0)));
        control.lastRun.value +=
            std::max(roomAbove(control.lastRun, age.count() * mostRunsPerMillisecond), shortestJump);
        writes.auditEntries.push_back(byMachineOwner(AuditAction::Restored, "database"));
        return Result<>();
    };
    return StateStore(database).interject(jump, clock.now());
}

Result<qint64> fillMySql(const QString &source, const AdminSettings &settings)
{
    Database sqlite(sqliteAt(source), Database::Role::Helper);
    Database mysql(settings.databaseAddress(), Database::Role::Helper);
    return copyIntoMySql(sqlite, mysql);
}

Result<> checkIsSound(const QString &path)
{
    Database database(sqliteAt(path), Database::Role::Helper);
    return checkSqliteIsSound(database);
}

} // namespace

Result<QString> backUp(const AdminSettings &settings, const QString &path)
{
    if (settings.database)
        return Error::invalid("this backs up SQLite; for MySQL, use mysqldump --single-transaction");
    if (QFileInfo::exists(path))
        return Error{ErrorCode::Conflict, path, "exists already, and a backup replaces nothing"};
    Result<> step = checkExists(settings.sqlitePath());
    if (step)
        step = writeCopy(settings.sqlitePath(), path);
    if (step)
        step = checkIsSound(path);
    if (!step)
        return step.error();
    return "Wrote " + path + ". Its secrets open only with " + settings.keyPath() + "; keep a copy of that apart.";
}

Result<QString> restoreBackup(const AdminSettings &settings, const QString &path, const Clock &clock)
{
    const Result<> exists = checkExists(path);
    const Result<DataFolder> folder = exists ? DataFolder::open(settings.dataFolder, "admin") : exists.error();
    if (!folder)
        return folder.error();

    // All is done to a copy first, so that the backup stays as it is and a bad one harms nothing.
    const QTemporaryDir scratch(folder->filePath("restore-XXXXXX"));
    if (!scratch.isValid())
        return Error{ErrorCode::Storage, settings.dataFolder, scratch.errorString()};
    const QString copy = scratch.filePath("carillon.sqlite");
    Result<> step = writeCopy(path, copy);
    if (step)
        step = jumpAhead(sqliteAt(copy), clock);
    if (!step)
        return step.error();

    if (settings.database) {
        const Result<qint64> rows = fillMySql(copy, settings);
        return rows ? Result<QString>("Restored into " + settings.databaseAddress().displayName() + u'.')
                    : rows.error();
    }
    const bool replaces = QFileInfo::exists(settings.sqlitePath());
    const Result<QString> former = setAside(settings.sqlitePath(), "replaced", clock);
    if (!former)
        return former;
    if (QFile file(copy); !file.rename(settings.sqlitePath()))
        return Error{ErrorCode::Storage, settings.sqlitePath(), file.errorString()};
    syncFolderOf(settings.sqlitePath());
    return replaces ? "Restored. The database that it replaces is now " + *former + u'.' : u"Restored."_s;
}

Result<QString> markRestored(const AdminSettings &settings, const Clock &clock)
{
    if (!settings.database)
        return Error::invalid("this is for MySQL, and needs --database; for SQLite, use restore FILE");
    Database database(settings.databaseAddress(), Database::Role::Helper);
    const Result<bool> isBlank = isEmpty(database);
    if (!isBlank || *isBlank)
        return isBlank ? Error{ErrorCode::Conflict, "--database", "is empty; load the dump first"} : isBlank.error();
    const Result<> jumped = jumpAhead(settings.databaseAddress(), clock);
    return jumped ? Result<QString>(u"New runs will not share an id with any from after the dump."_s) : jumped.error();
}

Result<QString> moveToMySql(const AdminSettings &settings, const Clock &clock)
{
    if (!settings.database)
        return Error::invalid("give the empty MySQL database to move to as --database");
    const Result<> exists = checkExists(settings.sqlitePath());
    const Result<DataFolder> folder = exists ? DataFolder::open(settings.dataFolder, "admin") : exists.error();
    const Result<qint64> rows = folder ? fillMySql(settings.sqlitePath(), settings) : folder.error();
    // So that an admin that is started without --database does not fire every job a second time.
    const Result<QString> former = rows ? setAside(settings.sqlitePath(), "moved", clock) : rows.error();
    if (!former)
        return former;
    return u"Moved %1 rows to %2. The SQLite database is now %3."_s.arg(
        QString::number(*rows), settings.databaseAddress().displayName(), *former);
}

} // namespace carillon
