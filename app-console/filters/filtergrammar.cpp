#include "filtergrammar.h"

#include "look/words.h"

#include <QDateTime>

namespace carillon {

namespace {

using Reader = std::function<Result<>(const QString &)>;

template<class Target, class Parse>
Reader into(Target &target, Parse parse)
{
    return [&target, parse](const QString &value) { return assignFrom(parse(value), target); };
}

Reader into(QString &target)
{
    return into(target, [](const QString &value) { return Result<QString>(value); });
}

template<class IdType>
Result<IdType> parseId(const QString &text)
{
    const Result<qint64> id = parseInteger(text, 1, std::numeric_limits<qint64>::max());
    return id ? Result<IdType>(IdType{*id}) : id.error();
}

/// The reader with the empty key takes the words.
Result<> readTerms(const QString &text, const QMap<QString, Reader> &readers)
{
    QStringList seen;
    for (const auto &[key, value] : parseFilter(text)) {
        if (!readers.contains(key))
            return Error::invalid(unknownChoice(Problem::tr("filter"), key, readers.keys().sliced(1)));
        if (!key.isEmpty() && seen.contains(key))
            return listedTwice(key);
        seen.append(key);
        if (const Result<> read = readers[key](value); !read)
            return key.isEmpty() ? read.error() : read.error().within(key);
    }
    return {};
}

Reader wordsInto(QString &target)
{
    return [&target](const QString &word) {
        target += target.isEmpty() ? word : u' ' + word;
        return Result<>();
    };
}

/// As local time, unless the clocks pass that twice.
QString momentText(Instant time)
{
    const QString local = toLocalTime(time).toString(u"yyyy-MM-ddTHH:mm");
    const Result<Instant> readBack = parseMoment(local, {});
    return readBack && *readBack == time ? local : formatInstant(time);
}

} // namespace

FilterKeys jobFilterKeys(const QStringList &groups)
{
    return {{"group", groups}, {"is", allNamesOf<JobState>()},      {"label", {}},
            {"owner", {}},     {"handler", allNamesOf<Language>()}, {"id", {}}};
}

Result<JobFilter> jobFilterOf(const QString &text)
{
    JobFilter filter;
    const Result<> read = readTerms(text,
                                    {{{}, wordsInto(filter.search)},
                                     {"group", into(filter.group)},
                                     {"is", into(filter.state, parseEnum<JobState>)},
                                     {"label", into(filter.labels)},
                                     {"owner", into(filter.owner)},
                                     {"handler", into(filter.handler)},
                                     {"id", into(filter.ids, IdSet::parse)}});
    return read ? Result<JobFilter>(filter) : read.error();
}

FilterKeys runFilterKeys(const QStringList &groups)
{
    const QStringList ages{"1h", "24h", "7d", "30d"};
    return {{"job", {}},
            {"group", groups},
            {"is", allNamesOf<RunState>()},
            {"cause", allNamesOf<Cause>()},
            {"from", ages},
            {"to", ages},
            {"fire", {}},
            {"id", {}}};
}

Result<RunQuery> runQueryOf(const QString &text, Instant now)
{
    RunQuery query;
    QString words;
    // To the minute, which is what the admin finds fastest.
    const auto moment = [minute = std::chrono::floor<std::chrono::minutes>(now)](const QString &value) {
        return parseMoment(value, minute);
    };
    const Result<> read = readTerms(text,
                                    {{{}, wordsInto(words)},
                                     {"job", into(query.jobName)},
                                     {"group", into(query.group)},
                                     {"is", into(query.states, RunStates::parse)},
                                     {"cause", into(query.cause, parseEnum<Cause>)},
                                     {"from", into(query.from, moment)},
                                     {"to", into(query.to, moment)},
                                     {"fire", into(query.fire, parseId<RunId>)},
                                     {"id", into(query.ids, IdSet::parse)}});
    if (!read)
        return read.error();
    if (const Result<RunId> run = parseId<RunId>(words); run && query.ids.isEmpty())
        query.ids = IdSet::of({run->value});
    else if (!words.isEmpty() && !query.jobName.isEmpty())
        return listedTwice("job");
    else if (!words.isEmpty())
        query.jobName = words;
    return query;
}

QString withDueTimes(const QString &text, std::optional<Instant> from, std::optional<Instant> to)
{
    return withTerm(withTerm(text, {"from", from ? momentText(*from) : QString()}),
                    {"to", to ? momentText(*to) : QString()});
}

FilterKeys auditFilterKeys(const QStringList &groups)
{
    return {{"user", {}}, {"group", groups}, {"action", allNamesOf<AuditAction>()}, {"job", {}}};
}

Result<AuditQuery> auditQueryOf(const QString &text)
{
    AuditQuery query;
    const Result<> read = readTerms(text,
                                    {{{}, wordsInto(query.user)},
                                     {"user", into(query.user)},
                                     {"group", into(query.group)},
                                     {"action", into(query.action, parseEnum<AuditAction>)},
                                     {"job", into(query.job, parseId<JobId>)}});
    return read ? Result<AuditQuery>(query) : read.error();
}

} // namespace carillon
