#include "stockjob.h"

#include "jobrules.h"
#include "stocknames.h"

#include <QRegularExpression>

namespace carillon {

namespace {

const QStringList scheduleTypes{"NONE", "CRON", "FIX_RATE"};

QString oneLine(const QString &text)
{
    return printable(text).trimmed();
}

/// An empty name stands for the first.
template<class Enum>
Result<Enum> choose(const QStringList &names, const QString &name)
{
    const qsizetype index = name.isEmpty() ? 0 : names.indexOf(name);
    return index < 0 ? Error::invalid(unknownChoice("value", name, names)) : Result<Enum>(Enum(index));
}

Result<> setTask(JobSpec &spec, const StockJob &job)
{
    if (job.glueType.isEmpty() || job.glueType == handlerGlueType) {
        spec.script.reset();
        spec.handler = oneLine(job.handler);
        return spec.handler.isEmpty() ? Error{ErrorCode::Invalid, "executorHandler", "is missing"} : Result<>();
    }
    const Result<Language> language = choose<Language>(glueTypes, job.glueType);
    if (!language)
        return language.error().within("glueType");
    // XXL-JOB lets a script be saved after its job, and Carillon has no empty one.
    const QString comment = *language == Language::Node || *language == Language::Groovy ? u"//\n"_s : u"#\n"_s;
    spec.script = {*language, job.glueSource.trimmed().isEmpty() ? comment : job.glueSource};
    spec.handler.clear();
    return {};
}

} // namespace

StockJob StockJob::of(const JobSpec &spec)
{
    StockJob job{.description = spec.label(),
                 .author = spec.owner,
                 .emails = spec.emails.join(u','),
                 .scheduleType = "NONE",
                 .misfire = misfireStrategies.value(int(spec.misfire), misfireStrategies.last()),
                 .route = routeStrategies[int(spec.route)],
                 .handler = spec.handler,
                 .param = spec.param,
                 .blockStrategy = blockStrategies[int(spec.overlap)],
                 .timeoutSeconds = int(std::chrono::ceil<std::chrono::seconds>(spec.timeout).count()),
                 .retries = spec.retries,
                 .glueType = glueTypeOf(spec.script),
                 .glueSource = spec.script ? spec.script->source : QString()};
    if (const auto *cron = std::get_if<CronSchedule>(&spec.schedule))
        std::tie(job.scheduleType, job.scheduleConf) = std::tuple("CRON"_L1, cron->expression());
    else if (const auto *every = std::get_if<EverySchedule>(&spec.schedule))
        std::tie(job.scheduleType, job.scheduleConf) = std::tuple("FIX_RATE"_L1, QString::number(every->period / 1s));
    return job;
}

std::vector<Error> StockJob::applyTo(JobSpec &spec, const TimeZone &cronZone) const
{
    std::vector<Error> problems;
    const auto note = [&](const Result<> &outcome, const QString &field = {}) {
        if (!outcome)
            problems.push_back(field.isEmpty() ? outcome.error() : outcome.error().within(field));
        return bool(outcome);
    };
    const auto limited = [&](int value, qint64 most, const QString &field) {
        if (value > most)
            note(Error::invalid(u"is %1; the limit is %2"_s.arg(value).arg(most)), field);
        return int(std::clamp<qint64>(value, 0, most));
    };

    const StockJob before = of(spec);
    if (oneLine(description) != before.description)
        spec.title = oneLine(description);
    spec.owner = oneLine(author);
    spec.emails = itemsOfStockList(emails);
    spec.emails.removeIf([&](const QString &email) { return !note(checkEmail(email), "alarmEmail"); });
    if (scheduleType != before.scheduleType || (scheduleConf != before.scheduleConf && scheduleType != "NONE")) {
        const auto *cron = std::get_if<CronSchedule>(&spec.schedule);
        note(assignFrom(stockSchedule(scheduleType, scheduleConf, cron ? cron->zone() : cronZone), spec.schedule));
    }
    if (misfire != before.misfire)
        note(assignFrom(choose<Misfire>(misfireStrategies, misfire), spec.misfire), "misfireStrategy");
    note(assignFrom(choose<Route>(routeStrategies, route), spec.route), "executorRouteStrategy");
    note(assignFrom(choose<Overlap>(blockStrategies, blockStrategy), spec.overlap), "executorBlockStrategy");
    if (note(checkParam(param), "executorParam"))
        spec.param = param;
    if (timeoutSeconds != before.timeoutSeconds)
        spec.timeout = limited(timeoutSeconds, longestTimeout / 1s, "executorTimeout") * 1s;
    spec.retries = limited(retries, mostRetries, "executorFailRetryCount");
    if (!note(setTask(spec, *this)) && !spec.script && spec.handler.isEmpty())
        spec.handler = "unknown";
    return problems;
}

Result<Schedule> stockSchedule(const QString &type, const QString &conf, const TimeZone &zone)
{
    if (type == "CRON") {
        const Result<CronSchedule> cron = CronSchedule::parse(conf, zone);
        return cron ? Result<Schedule>(*cron) : cron.error().within("scheduleConf");
    }
    if (type == "FIX_RATE") {
        const Result<qint64> seconds = parseInteger(conf.trimmed(), 1, INT_MAX);
        return seconds ? Result<Schedule>(EverySchedule{*seconds * 1s}) : seconds.error().within("scheduleConf");
    }
    const Result<int> none = choose<int>(scheduleTypes, type);
    return none ? Result<Schedule>(ManualSchedule()) : none.error().within("scheduleType");
}

QString nameForStockJob(const QString &description, JobId id, const std::function<bool(const QString &)> &isTaken)
{
    QString name = shortened(oneLine(description).replace(u'/', u'-'), 100);
    if (name.isEmpty())
        name = "job-" + id.text();
    while (isTaken(name))
        name += u'-' + id.text();
    return name;
}

QStringList itemsOfStockList(const QString &list)
{
    static const QRegularExpression between(u"[\\s,;，；]+"_s, QRegularExpression::UseUnicodePropertiesOption);
    QStringList items = list.split(between, Qt::SkipEmptyParts);
    items.removeDuplicates();
    return items;
}

} // namespace carillon
