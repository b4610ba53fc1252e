#include "importer.h"

#include "auditing.h"
#include "firecheck.h"
#include "groupplan.h"
#include "idroom.h"
#include "jobplan.h"
#include "jobstore.h"
#include "schedulecheck.h"
#include "statestore.h"
#include "timetext.h"
#include "userplan.h"

namespace carillon {

namespace {

using Topic = ImportReport::Topic;

Error inSource(const Error &error)
{
    return {error.code, "--xxl-job-database", error.detail};
}

Result<Present> readPresent(Database &database)
{
    Result<Snapshot> access = StateStore(database).readAccess();
    if (!access)
        return access.error();
    Present present{.groups = std::move(access->groups), .users = std::move(access->users)};
    Result<> read = assignFrom(StateStore(database).readControl(), present.control);
    if (read)
        read = assignFrom(JobStore(database).all(), present.jobs);
    if (read)
        read = assignFrom(ImportStore(database).usedJobIds(), present.usedJobIds);
    if (read)
        read = assignFrom(ImportStore(database).jobs(), present.marks);
    if (read)
        read = assignFrom(ImportStore(database).state(), present.state);
    return read ? Result<Present>(std::move(present)) : read.error();
}

IdSet groupsStillFiring(const StockCatalog &source, const ImportPlan &plan)
{
    std::vector<qint64> groups;
    for (const auto &[id, row] : source.jobs) {
        // A running admin leaves no due time behind.
        if (row.isOn && row.nextDue < plan.state.importedAt - 10s)
            return {};
        if (row.isOn && plan.homes.contains(row.group))
            groups.push_back(plan.homes.at(row.group).id.value);
    }
    return IdSet::of(groups);
}

void collectWrites(const ImportPlan &plan, const QString &source, WriteSet &writes)
{
    writes.removedGroups = writes.changedGroups = plan.removedGroups;
    for (const GroupRecord &group : plan.groups) {
        writes.groups.push_back(&group);
        writes.changedGroups.push_back(group.id);
    }
    for (const JobRecord &job : plan.newJobs)
        writes.newJobs.push_back(&job);
    for (const JobRecord &job : plan.changedJobs)
        writes.changedJobs.push_back(&job);
    writes.newRevisions = plan.revisions;
    writes.users = plan.users;
    writes.auditEntries.push_back(byMachineOwner(AuditAction::Imported, shortened(source, 255)));
    writes.auditEntries.back().after = fieldsOf(ApplyReport{plan.report.jobs, plan.report.groups});
    for (const UserRecord &user : plan.users)
        writes.auditEntries.emplace_back(byMachineOwner(AuditAction::UserCreated, user.name)).after =
            fieldsOf(user.roles);
}

} // namespace

Importer::Importer(const ImportOptions &options, const Clock &clock)
    : m_options(options)
    , m_clock(clock)
    , m_source(options.source, options.databaseZone)
{}

Result<> Importer::readSource()
{
    const Result<> read = assignFrom(m_source.catalog(m_clock.now()), m_catalog);
    return read ? read : inSource(read.error());
}

bool Importer::hasGroupTokens() const
{
    return std::ranges::any_of(m_catalog.groups, [](const StockGroupRow &group) { return !group.token.isEmpty(); });
}

std::vector<Error> Importer::doubtsAboutZones(const std::optional<ImportState> &earlier) const
{
    std::vector<Error> doubts;
    // Once the jobs are stopped for the cut-over, nothing else would show a slip of the pen.
    if (earlier && earlier->cronZone != m_options.cronZone.name())
        doubts.push_back({ErrorCode::Invalid, "--cron-zone", "the last import had " + earlier->cronZone});
    if (earlier && earlier->databaseZone != m_options.databaseZone.name())
        doubts.push_back({ErrorCode::Invalid, "--database-zone", "the last import had " + earlier->databaseZone});
    if (const Result<> cron = checkCronZone(m_catalog, m_options.cronZone); !cron)
        doubts.push_back(cron.error().within("--cron-zone"));
    if (const Result<> database = checkDatabaseZone(m_catalog, m_options.cronZone, m_clock.now()); !database)
        doubts.push_back(database.error().within("--database-zone"));
    return doubts;
}

Result<ImportPlan> Importer::plan(const Present &present, const std::optional<SecretBox> &key,
                                  const QHash<QString, QString> &hashes) const
{
    ImportPlan plan{present.control, present.state.value_or(ImportState())};
    plan.state.importedAt = m_clock.now();
    plan.state.cronZone = m_options.cronZone.name();
    plan.state.databaseZone = m_options.databaseZone.name();
    plan.report.version = m_catalog.version;
    plan.report.days = std::ssize(m_catalog.days);
    const Result<> grouped = planGroups(m_catalog, present, key, plan);
    if (const Result<> planned =
            grouped ? planJobs(m_catalog, present, m_options.cronZone, m_clock.now(), plan) : grouped;
        !planned)
        return planned.error();
    planUsers(m_catalog, present, hashes, plan);
    planRunIds(present, plan);
    if (std::ranges::any_of(plan.newJobs, [](const JobRecord &job) { return !job.revision->spec.emails.isEmpty(); }))
        plan.report.note(Topic::Credentials, "the mail server",
                         "is not in the database; jobs' alarm addresses get mail once there is an e-mail channel");
    plan.state.firingGroups = groupsStillFiring(m_catalog, plan);
    return plan;
}

/// Executors append to the log of a run's id and resend old results for ever, so no id may come twice.
void Importer::planRunIds(const Present &present, ImportPlan &plan) const
{
    constexpr qint64 usualRoom = 100'000'000;
    const qint64 last = m_catalog.lastRun.value;
    const qint64 room = roomAbove(m_catalog.lastRun, usualRoom);
    plan.control.lastRun = {present.lastIdAbove(present.control.lastRun.value, last, room)};
    plan.report.nextRun = {plan.control.lastRun.value + 1};
    if (!present.state) {
        plan.state.firstOwnRun = plan.report.nextRun;
        plan.state.historyUntil = present.control.lastRun;
    }

    if (!present.state && present.control.lastRun > RunId())
        plan.report.note(Topic::NotImported, "runs up to " + present.control.lastRun.text(),
                         "Carillon has used these ids");
    if (m_catalog.lastRun >= plan.state.firstOwnRun)
        plan.report.note(Topic::NotImported, "runs from " + plan.state.firstOwnRun.text(),
                         "Carillon has used these ids");
}

Result<> Importer::noteSlips(ImportReport &report)
{
    const Instant now = m_clock.now();
    const Result<std::optional<Instant>> start = m_source.startOfLog();
    if (!start || !*start)
        return start ? Result<>() : start.error();
    const Instant since = std::max(now - 7 * 24h, **start);
    auto fires = m_source.firesSince(since);
    if (!fires)
        return fires.error();

    for (const auto &[id, row] : m_catalog.jobs) {
        const Result<Schedule> schedule = stockSchedule(row.job.scheduleType, row.job.scheduleConf, m_options.cronZone);
        if (!row.isOn || !schedule)
            continue;
        // A start or a change takes effect 5 s after it is saved.
        const FireCheck check = checkFires(*schedule, (*fires)[id], std::max(since, row.updatedAt + 6s), now);
        for (const auto &[topic, slips] :
             {std::pair(Topic::MissedFires, check.missed), {Topic::DoubledFires, check.doubled}}) {
            if (slips.count > 0)
                report.note(topic, row, u"%1, the first at %2"_s.arg(slips.count).arg(formatInstant(slips.first)));
        }
    }
    return {};
}

Result<ImportReport> Importer::rehearse(Database *target)
{
    const Present ofANewAdmin{.users = {{{{1}, firstUserName}}}};
    const Result<Present> present = target ? readPresent(*target) : ofANewAdmin;
    Result<ImportPlan> planned = present ? plan(*present, {}, wrapPasswords(m_catalog, *present)) : present.error();
    if (!planned)
        return planned.error();

    ImportReport &report = planned->report;
    const std::vector<Error> doubts = doubtsAboutZones(present->state);
    for (const Error &doubt : doubts)
        report.note(Topic::Zones, doubt.subject, doubt.detail);
    // With a wrong zone, every job would seem to differ and to slip.
    const bool hasZones = doubts.empty() || m_options.trustsZones;
    if (hasZones)
        compareSchedules(m_catalog, m_options.cronZone, m_clock.now(), report);
    Result<> read = hasZones ? noteSlips(report) : Result<>();
    if (read && m_options.withHistory)
        read = assignFrom(m_source.countRuns(planned->state.historyUntil, planned->state.firstOwnRun), report.runs);
    return read ? Result<ImportReport>(report) : inSource(read.error());
}

Result<ImportReport> Importer::perform(Database &target, const std::optional<SecretBox> &key, const Progress &progress)
{
    const Result<std::optional<ImportState>> earlier = ImportStore(target).state();
    if (!earlier)
        return earlier.error();
    if (const std::vector<Error> doubts = doubtsAboutZones(*earlier); !doubts.empty() && !m_options.trustsZones)
        return Error{ErrorCode::Invalid, doubts.front().subject,
                     doubts.front().detail + "; if you are sure, add --trust-zones"};
    const Result<Snapshot> access = StateStore(target).readAccess();
    if (!access)
        return access.error();
    const QHash<QString, QString> hashes = wrapPasswords(m_catalog, {.users = access->users, .state = *earlier});

    ImportPlan planned;
    const auto prepare = [&](Control &control, WriteSet &writes) -> Result<> {
        const Result<Present> present = readPresent(target);
        if (const Result<> made = present ? assignFrom(plan(*present, key, hashes), planned) : present.error(); !made)
            return made;
        control = planned.control;
        collectWrites(planned, m_options.source.displayName(), writes);
        ImportStore(target).save(planned.state);
        ImportStore(target).save(planned.marks);
        return {};
    };
    if (const Result<> written = StateStore(target).interject(prepare, m_clock.now()); !written)
        return written.error();

    ImportReport &report = planned.report;
    compareSchedules(m_catalog, m_options.cronZone, m_clock.now(), report);
    Result<> rest =
        m_options.withHistory ? assignFrom(importHistory(m_source, target, progress), report.runs) : Result<>();
    if (rest)
        rest = importDailyTotals(m_catalog.days, target, m_clock.now());
    if (!rest)
        return Error{rest.error().code,
                     {},
                     "the jobs are imported, and the same command goes on with the history: " + rest.error().text()};
    return report;
}

} // namespace carillon
