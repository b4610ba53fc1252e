#include "importcommand.h"

#include "clusterstore.h"
#include "credentials.h"
#include "importer.h"
#include "maintenance.h"
#include "migrations.h"
#include "settings.h"
#include "timetext.h"

#include <QFileInfo>
#include <QTextStream>

#include <unistd.h>

namespace carillon {

namespace {

struct ImportSettings
{
    std::optional<DatabaseAddress> source;
    QString authorities;
    std::optional<TimeZone> cronZone;
    std::optional<TimeZone> databaseZone;
    bool trustsZones = false;
    bool withHistory = false;
    bool isDry = false;

    void addTo(Settings &settings)
    {
        settings.add("xxl-job-database", "URL",
                     "Read from mysql://USER:PASS@HOST:PORT/NAME. SELECT is all that it needs.", {}, source,
                     DatabaseAddress::parse);
        settings.add("xxl-job-database-ca", "FILE", "Require TLS to it, with a certificate from these PEM authorities.",
                     {}, authorities, parseAuthoritiesFile);
        settings.add("cron-zone", "ZONE", "The zone of the JVM in which XXL-JOB's admin runs.", {}, cronZone,
                     TimeZone::named);
        settings.add("database-zone", "ZONE", "The serverTimezone of its spring.datasource.url.", {}, databaseZone,
                     TimeZone::named);
        settings.addSwitch("trust-zones", "Import even if the stored times speak against a zone.", trustsZones);
        settings.addSwitch("history", "Also bring over the runs.", withHistory);
        settings.addSwitch("dry-run", "Only report, also on fires that XXL-JOB missed or doubled.", isDry);
    }

    Result<ImportOptions> options() const
    {
        if (!source)
            return Error{ErrorCode::Invalid, "--xxl-job-database", "is needed: mysql://USER:PASS@HOST:PORT/NAME"};
        if (!cronZone || !databaseZone)
            return Error::invalid("--cron-zone and --database-zone are needed, because XXL-JOB stores neither; as it "
                                  "is shipped, both are Asia/Shanghai");
        ImportOptions all{*source, *cronZone, *databaseZone, trustsZones, withHistory};
        all.source.authoritiesFile = authorities;
        return all;
    }
};

/// A bar on a terminal, and else a line for each tenth.
Progress progressOnStandardError()
{
    return [shown = qint64(0), steps = qint64(isatty(STDERR_FILENO) ? 40 : 10)](qint64 done, qint64 all) mutable {
        const qint64 filled = done * steps / all;
        const bool isTerminal = steps > 10;
        if (std::exchange(shown, filled) == filled && !isTerminal)
            return;
        QTextStream(stderr) << (isTerminal ? "\r[" : "[") << QString(filled, u'#').leftJustified(steps) << "] " << done
                            << " of " << all << " runs" << (isTerminal && done < all ? "" : "\n");
    };
}

/// An admin that cannot open what is sealed with it could no longer load its groups.
Result<SecretBox> keyOfTheAdmins(const AdminSettings &settings, Database &database)
{
    const Error wrongKey{ErrorCode::Conflict, settings.keyPath(),
                         "is not the key file of every admin, and the groups' tokens have to be sealed with that"};
    const Result<SecretBox> key =
        QFileInfo::exists(settings.keyPath()) ? SecretBox::withKeyFile(settings.keyPath()) : wrongKey;
    if (!key || database.dialect() == SqlDialect::Sqlite)
        return key;
    const Result<LeaseReading> reading = ClusterStore(database).readLease();
    const auto admins = reading ? ClusterStore(database).admins(*reading) : reading.error();
    if (!admins)
        return admins.error();
    const auto hasOtherKey = [&](const AdminRecord &admin) {
        return admin.state != AdminState::Gone && admin.keyFingerprint != key->fingerprint();
    };
    return std::ranges::any_of(*admins, hasOtherKey) ? wrongKey : key;
}

Result<> setUp(const AdminSettings &settings, const Clock &clock)
{
    const Result<DataFolder> folder = DataFolder::open(settings.dataFolder, "admin");
    const Result<AdminKeys> keys = folder ? prepareDatabase(settings, *folder, clock.now()) : folder.error();
    return keys ? Result<>() : keys.error();
}

Result<ImportReport> import(Importer &importer, const AdminSettings &settings, bool isDry, const Clock &clock)
{
    const DatabaseAddress address = settings.databaseAddress();
    Database target(address, Database::Role::Helper);
    const Result<bool> isNew =
        address.dialect == SqlDialect::Sqlite && !QFileInfo::exists(address.name) ? true : isEmpty(target);
    if (!isNew)
        return isNew.error();
    if (const Result<> ready = !*isNew ? checkIsMigrated(target) : isDry ? Result<>() : setUp(settings, clock); !ready)
        return ready.error();
    if (isDry)
        return importer.rehearse(*isNew ? nullptr : &target);

    std::optional<SecretBox> key;
    if (const Result<> read =
            importer.hasGroupTokens() ? assignFrom(keyOfTheAdmins(settings, target), key) : Result<>();
        !read)
        return read.error();
    Result<ImportReport> report = importer.perform(target, key, progressOnStandardError());
    if (report && !*isNew)
        waitUntilAdminsKnow();
    return report;
}

} // namespace

Result<> runImport(const QStringList &arguments, const Clock &clock)
{
    ImportSettings own;
    const Result<AdminSettings> settings =
        AdminSettings::load(arguments, std::bind_front(&ImportSettings::addTo, &own));
    const Result<ImportOptions> options = settings ? own.options() : settings.error();
    if (!options)
        return options.error();

    Importer importer(*options, clock);
    const Result<> read = importer.readSource();
    const Result<ImportReport> report = read ? import(importer, *settings, own.isDry, clock) : read.error();
    if (!report)
        return report.error();
    QTextStream(stdout) << report->text() << '\n'
                        << (own.isDry ? u"Nothing has been changed."_s
                                      : "Imported into " + settings->databaseAddress().displayName()
                                    + ". \"carillon cutover\" starts the jobs.")
                        << '\n';
    if (options->withHistory && settings->retention)
        QTextStream(stdout) << "The admin removes runs after " << formatDuration(*settings->retention)
                            << ", imported ones too, unless its setting retention says otherwise.\n";
    return {};
}

} // namespace carillon
