#include "jobrules.h"

#include "fieldchecks.h"
#include "paramtemplate.h"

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

Result<> checkDependency(const JobSpec &job)
{
    const Dependency &after = job.after;
    if (after.jobs.isEmpty() && after != Dependency())
        return Error{ErrorCode::Invalid, "jobs", Problem::tr("must not be empty")};
    return firstFault(
        {{"jobs"_L1, checkAtMostOf(after.jobs, Dependency::mostJobs)},
         {"jobs"_L1, checkDistinct(job.fullNamesOfParents(), [](const QString &name) { return checkLine(name); })},
         {"wait"_L1, checkAtLeast(after.wait, 1s)}});
}

Result<> checkWindow(const JobSpec &job)
{
    const Window &window = job.window;
    const auto *every = std::get_if<EverySchedule>(&job.schedule);
    const Duration longestJitter = every ? std::min<Duration>(every->period, 24h) : 24h;
    if (window.startDate && window.endDate && *window.endDate < *window.startDate)
        return Error{ErrorCode::Invalid, "endDate", Problem::tr("is before the start date")};
    if (window.jitter > longestJitter)
        return Error{ErrorCode::Invalid, "jitter",
                     Problem::tr("must be at most %1").arg(formatDuration(longestJitter))};
    if (window.zone && window.zone != job.zone())
        return Error{ErrorCode::Invalid, "zone",
                     Problem::tr("differs from that of the cron; give it in the schedule only")};
    return {};
}

Result<> settleZone(JobSpec &job)
{
    Window &window = job.window;
    const bool goesByDays =
        window.calendar || window.startDate || window.endDate || job.after.isJoin() || job.paramTemplate;
    if (std::holds_alternative<CronSchedule>(job.schedule))
        window.zone.reset();
    return goesByDays && !job.zone() ? firstFault({{"zone"_L1, assignFrom(TimeZone::system(), window.zone)}})
                                     : Result<>();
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

Result<> checkTemplate(const JobSpec &job, const QString &param)
{
    if (!job.paramTemplate)
        return {};
    if ((job.handler == commandHandlerName || job.handler == httpHandlerName) && templateUsesResults(param))
        return Error::invalid(Problem::tr("is this handler's code, so no parent's result may go into it"));
    TemplateValues values{fromEpochMs(1'000'000'000'000)};
    for (const QString &parent : job.after.jobs + job.fullNamesOfParents())
        values.resultsByParent.insert(parent, {});
    const Result<QString> expanded = expandTemplate(param, values);
    return expanded ? Result<>() : expanded.error();
}

Result<> checkLabel(const QString &label)
{
    // Lists of them are typed with commas or spaces.
    static const QRegularExpression separator(R"([\s,;\x{FF0C}\x{FF1B}])",
                                              QRegularExpression::UseUnicodePropertiesOption);
    if (label.isEmpty() || label.contains(separator))
        return Error::invalid(Problem::tr("%1 must be one word, without a comma").arg(quoted(label)));
    return checkLine(label, 64);
}

Result<> checkNote(const QString &note)
{
    return checkLine(note);
}

Result<> checkReason(const QString &reason)
{
    return firstFault(
        {{"reason"_L1,
          reason.trimmed().isEmpty() ? Error::invalid(Problem::tr("must not be empty")) : checkLine(reason)}});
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

Result<> checkAndTidy(Calendar &calendar)
{
    const auto tidy = [](auto &list) {
        std::ranges::sort(list);
        list.erase(std::ranges::unique(list).begin(), list.end());
    };
    tidy(calendar.holidays);
    tidy(calendar.workdays);
    tidy(calendar.weekend);
    if (calendar.holidays.size() + calendar.workdays.size() > mostCalendarDays)
        return Error::invalid(Problem::tr("a calendar has at most %1 days").arg(mostCalendarDays));
    for (const QDate day : calendar.workdays) {
        if (calendar.isHoliday(day))
            return Error{ErrorCode::Invalid, "workdays",
                         Problem::tr("%1 is among the holidays too").arg(formatDay(day))};
    }
    return firstFault({{"name"_L1, checkName(calendar.name, 64)}});
}

Result<> checkAndTidy(JobSpec &job)
{
    if (job.script.has_value() == !job.handler.isEmpty())
        return Error::invalid(Problem::tr("give either a script or a handler"));
    // A file that has been converted twice has two carriage returns.
    static const QRegularExpression windowsLineEnd(R"((?<!\r)\r++\n)");
    if (job.script && job.script->source.contains(u'\r'))
        job.script->source.replace(windowsLineEnd, "\n");

    if (const Result<> window = checkWindow(job); !window)
        return window;
    if (const Result<> zoned = settleZone(job); !zoned)
        return zoned;
    const auto checkChild = [](const QString &child) { return checkLine(child); };
    return firstFault({
        {"name"_L1, checkName(job.name, 128)},
        {"group"_L1, checkGroupName(job.group)},
        {"title"_L1, checkLine(job.title)},
        {"owner"_L1, checkLine(job.owner)},
        {"emails"_L1, checkDistinct(job.emails, checkEmail)},
        {"labels"_L1, checkAtMostOf(job.labels, 30)},
        {"labels"_L1, checkDistinct(job.labels, checkLabel)},
        {"after"_L1, checkDependency(job)},
        {"schedule"_L1, checkSchedule(job.schedule)},
        {"grace"_L1, checkAtLeast(job.grace, 1s)},
        {"script"_L1, checkScript(job.script)},
        {"handler"_L1, checkLine(job.handler)},
        {"param"_L1, checkParam(job.param)},
        {"param"_L1, checkTemplate(job, job.param)},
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
    QSet<QString> calendars;
    const auto checkListedCalendar = [&](Calendar &calendar) {
        const Result<> valid = checkAndTidy(calendar);
        return valid ? checkFirstMention(calendars, calendar.name) : valid;
    };
    const auto checkListedJob = [&](JobDraft &job) {
        const Result<> valid = checkAndTidy(job.spec);
        return valid ? checkFirstMention(jobs, job.spec.fullName()) : valid;
    };
    return firstFault({{"note"_L1, checkNote(set.note)},
                       {"groups"_L1, checkEach(set.groups, checkListedGroup)},
                       {"calendars"_L1, checkEach(set.calendars, checkListedCalendar)},
                       {"jobs"_L1, checkEach(set.jobs, checkListedJob)}});
}

} // namespace carillon
