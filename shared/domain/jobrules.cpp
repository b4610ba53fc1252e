#include "jobrules.h"

#include "fieldchecks.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace carillon {

namespace {

constexpr qsizetype largestParam = qsizetype(64) * 1024;
constexpr qsizetype largestEnvironment = qsizetype(64) * 1024;
constexpr qsizetype largestScript = qsizetype(2) * 1024 * 1024;
Result<> checkScript(const std::optional<Script> &script)
{
    if (!script)
        return {};
    const bool isBlank = QStringView(script->source).trimmed().isEmpty();
    return firstFault(
        {{"source"_L1, isBlank ? Error::invalid(Problem::tr("is empty")) : checkBlock(script->source, largestScript)}});
}

Result<> checkAlarmRules(const AlarmRules &rules)
{
    const bool isOnce =
        std::holds_alternative<DelaySchedule>(rules.successBy) || std::holds_alternative<AtSchedule>(rules.successBy);
    return firstFault(
        {{"channels"_L1, checkDistinct(rules.channels, checkChannelName)},
         {"longerThan"_L1, rules.longerThan == 0ms ? Result<>() : checkAtLeast(rules.longerThan, 1s)},
         {"successBy"_L1,
          isOnce ? Error::invalid(Problem::tr("must be cron or every")) : checkSchedule(rules.successBy)}});
}

Result<> checkFirstMention(QSet<QString> &seen, const QString &name)
{
    if (seen.contains(name))
        return Error{ErrorCode::Invalid, "name", Problem::tr("%1 is defined twice").arg(quoted(name))};
    seen.insert(name);
    return {};
}

} // namespace

Result<> checkGroupName(const QString &name)
{
    return checkName(name, 64);
}

Result<> checkChannelName(const QString &name)
{
    // Lists of them are typed with commas.
    return name.contains(u',') ? Error::invalid(Problem::tr("must have no comma")) : checkName(name, 64);
}

Result<> checkAddress(const QString &address)
{
    const QUrl url(withScheme(address), QUrl::StrictMode);
    const bool isPlain = url.isValid() && url.userInfo().isEmpty() && !url.hasQuery() && !url.hasFragment();
    const bool isHttp = hasScheme(address) ? url.scheme() == "http" || url.scheme() == "https" : url.port() > 0;
    if (!isPlain || url.host().isEmpty() || !isHttp)
        return Error::invalid(
            Problem::tr("%1 is not an address such as %2").arg(quoted(address), u"http://10.0.0.5:9999/"));
    return checkLine(address);
}

Result<> checkGroup(const GroupSpec &group)
{
    return firstFault({{"name"_L1, checkGroupName(group.name)},
                       {"title"_L1, checkLine(group.title)},
                       {"addresses"_L1, checkDistinct(group.addresses, checkAddress)}});
}

Result<> checkSchedule(const Schedule &schedule)
{
    if (const auto *every = std::get_if<EverySchedule>(&schedule))
        return firstFault({{"every"_L1, checkAtLeast(every->period, 1s)}});
    if (const auto *delay = std::get_if<DelaySchedule>(&schedule))
        return firstFault({{"delay"_L1, checkAtLeast(delay->pause, 1s)}});
    return {};
}

Result<> checkEmail(const QString &email)
{
    static const QRegularExpression shape(R"(\A[^\s@,;<>]+@[^\s@,;<>]+\z)");
    return shape.match(email).hasMatch()
        ? checkLine(email)
        : Error::invalid(Problem::tr("%1 is not an e-mail address").arg(quoted(email)));
}

Result<> checkParam(const QString &param)
{
    return checkBlock(param, largestParam);
}

Result<> checkNote(const QString &note)
{
    return checkLine(note);
}

Result<> checkAccountName(const QString &name)
{
    // The audit names in brackets those who are no users.
    return name.startsWith(u'(') ? Error::invalid(Problem::tr("must not start with a bracket")) : checkName(name, 64);
}

Result<> checkEnvironment(const QMap<QString, QString> &env)
{
    static const QRegularExpression variableName(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    QString all;
    for (const auto &[name, value] : env.asKeyValueRange()) {
        if (!variableName.match(name).hasMatch())
            return Error{ErrorCode::Invalid, name,
                         Problem::tr("a variable's name has letters, digits and _, and no digit first")};
        if (name.startsWith("CARILLON_"_L1))
            return Error{ErrorCode::Invalid, name,
                         Problem::tr("names that start with CARILLON_ are set by the executor")};
        all += name + value;
    }
    return checkBlock(all, largestEnvironment);
}

Result<> checkAndTidy(JobSpec &job)
{
    if (job.script.has_value() == !job.handler.isEmpty())
        return Error::invalid(Problem::tr("give either a script or a handler"));
    // A file that has been converted twice has two carriage returns.
    static const QRegularExpression windowsLineEnd(R"((?<!\r)\r++\n)");
    if (job.script && job.script->source.contains(u'\r'))
        job.script->source.replace(windowsLineEnd, "\n");

    const auto checkChild = [](const QString &child) { return checkLine(child); };
    return firstFault({
        {"name"_L1, checkName(job.name, 128)},
        {"group"_L1, checkGroupName(job.group)},
        {"title"_L1, checkLine(job.title)},
        {"owner"_L1, checkLine(job.owner)},
        {"emails"_L1, checkDistinct(job.emails, checkEmail)},
        {"schedule"_L1, checkSchedule(job.schedule)},
        {"grace"_L1, checkAtLeast(job.grace, 1s)},
        {"script"_L1, checkScript(job.script)},
        {"handler"_L1, checkLine(job.handler)},
        {"param"_L1, checkParam(job.param)},
        {"env"_L1, checkEnvironment(job.env)},
        {"workdir"_L1, checkLine(job.workdir, 4096)},
        {"concurrency"_L1, checkBetween(job.concurrency, 0, 10'000)},
        {"timeout"_L1, job.timeout > longestTimeout ? Error::invalid(Problem::tr("must be at most 24d")) : Result<>()},
        {"retries"_L1, checkBetween(job.retries, 0, mostRetries)},
        {"children"_L1, checkDistinct(job.fullNamesOfChildren(), checkChild)},
        {"alarms"_L1, checkAlarmRules(job.alarms)},
        {"retention"_L1, checkAtLeast(job.retention.value_or(shortestRetention), shortestRetention)},
    });
}

Result<> checkAndTidy(JobSet &set)
{
    QSet<QString> groups;
    QSet<QString> jobs;
    const auto checkListedGroup = [&](const GroupSpec &group) {
        const Result<> valid = checkGroup(group);
        return valid ? checkFirstMention(groups, group.name) : valid;
    };
    const auto checkListedJob = [&](JobDraft &job) {
        const Result<> valid = checkAndTidy(job.spec);
        return valid ? checkFirstMention(jobs, job.spec.fullName()) : valid;
    };
    return firstFault({{"note"_L1, checkNote(set.note)},
                       {"groups"_L1, checkEach(set.groups, checkListedGroup)},
                       {"jobs"_L1, checkEach(set.jobs, checkListedJob)}});
}

} // namespace carillon
