#include "jobrules.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace carillon {

namespace {

constexpr qsizetype longestLine = 255;
constexpr qsizetype largestParam = qsizetype(64) * 1024;
constexpr qsizetype largestEnvironment = qsizetype(64) * 1024;
constexpr qsizetype largestScript = qsizetype(2) * 1024 * 1024;
constexpr qsizetype longestList = 1000;

using Check = std::pair<QLatin1StringView, Result<>>;

Result<> firstFault(std::initializer_list<Check> checks)
{
    for (const auto &[key, check] : checks) {
        if (!check)
            return check.error().within(key);
    }
    return {};
}

template<class List, class CheckItem>
Result<> checkEach(List &list, CheckItem checkItem)
{
    for (qsizetype index = 0; index < qsizetype(list.size()); ++index) {
        if (const Result<> item = checkItem(list[index]); !item)
            return item.error().within(u"[%1]"_s.arg(index));
    }
    return {};
}

Result<> checkLine(const QString &text, qsizetype longest = longestLine)
{
    if (text.size() > longest)
        return Error::invalid(Problem::tr("has %1 characters; the limit is %2").arg(text.size()).arg(longest));
    if (printable(text) != text || !text.isValidUtf16())
        return Error::invalid(Problem::tr("must be one line, without control characters"));
    return {};
}

Result<> checkBlock(const QString &text, qsizetype largest)
{
    if (const qsizetype bytes = text.toUtf8().size(); bytes > largest)
        return Error::invalid(Problem::tr("has %1 bytes; the limit is %2").arg(bytes).arg(largest));
    if (text.contains(QChar::Null) || !text.isValidUtf16())
        return Error::invalid(Problem::tr("must be text, without NUL characters"));
    return {};
}

Result<> checkName(const QString &name, qsizetype longest)
{
    if (name.isEmpty())
        return Error::invalid(Problem::tr("must not be empty"));
    if (name.contains(u'/') || name.front().isSpace() || name.back().isSpace())
        return Error::invalid(Problem::tr("%1 must have no slash, and no space at either end").arg(quoted(name)));
    return checkLine(name, longest);
}

Result<> checkAtLeast(Duration duration, Duration least)
{
    return duration >= least ? Result<>()
                             : Error::invalid(Problem::tr("must be at least %1").arg(formatDuration(least)));
}

Result<> checkBetween(int number, int least, int most)
{
    if (number < least || number > most)
        return Error::invalid(Problem::tr("must be from %1 to %2").arg(least).arg(most));
    return {};
}

Result<> checkDistinct(const QStringList &list, Result<> (*checkItem)(const QString &))
{
    if (list.size() > longestList)
        return Error::invalid(Problem::tr("has %1 entries; the limit is %2").arg(list.size()).arg(longestList));
    QSet<QString> seen;
    return checkEach(list, [&](const QString &item) -> Result<> {
        if (seen.contains(item))
            return listedTwice(item);
        seen.insert(item);
        return checkItem(item);
    });
}

Result<> checkScript(const std::optional<Script> &script)
{
    if (!script)
        return {};
    const bool isBlank = QStringView(script->source).trimmed().isEmpty();
    return firstFault(
        {{"source"_L1, isBlank ? Error::invalid(Problem::tr("is empty")) : checkBlock(script->source, largestScript)}});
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
