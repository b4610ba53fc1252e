#include "schedulecheck.h"

#include "timetext.h"

namespace carillon {

namespace {

using Topic = ImportReport::Topic;
using QuarterHours = std::chrono::duration<qint64, std::ratio<900>>;

std::optional<CronSchedule> cronOf(const StockJobRow &row, const TimeZone &zone)
{
    const Result<CronSchedule> cron = CronSchedule::parse(row.job.scheduleConf, zone);
    return row.job.scheduleType == "CRON" && cron ? std::optional(*cron) : std::nullopt;
}

bool isDueAt(const CronSchedule &cron, Instant time)
{
    return cron.nextAfter(time - 1ms) == time;
}

QString signedSpan(Duration span)
{
    return formatDuration(std::chrono::abs(span)) + (span > 0ms ? u" ahead of"_s : u" behind"_s);
}

/// The stretches of local time that the clocks skip or repeat.
std::vector<cctz::time_zone::civil_transition> clockChanges(const TimeZone &zone, Instant from, Instant to)
{
    std::vector<cctz::time_zone::civil_transition> changes;
    for (cctz::time_zone::civil_transition change; zone.rules().next_transition(from, &change);) {
        from = zone.rules().lookup(change.to).trans;
        if (from > to)
            break;
        changes.push_back(change);
    }
    return changes;
}

QString differenceAt(const CronPattern &pattern, const cctz::time_zone::civil_transition &change)
{
    const std::optional<cctz::civil_second> due = pattern.firstFrom(std::min(change.from, change.to));
    if (!due || *due >= std::max(change.from, change.to))
        return {};
    const QString day = QDate(int(due->year()), due->month(), due->day()).toString(Qt::ISODate);
    if (change.to > change.from)
        return pattern.coversEveryHour() ? QString()
                                         : "fires after the skipped hour of " + day + ", which XXL-JOB leaves out";
    return u"fires in %1 of the repeated hour of %2, and XXL-JOB in the second"_s.arg(
        pattern.coversEveryHour() ? u"both passes"_s : u"the first pass"_s, day);
}

} // namespace

Result<> checkCronZone(const StockCatalog &source, const TimeZone &zone)
{
    std::vector<std::pair<CronSchedule, Instant>> samples;
    for (const auto &[id, row] : source.jobs) {
        if (const std::optional<CronSchedule> cron = cronOf(row, zone); cron && row.isOn && row.nextDue)
            samples.emplace_back(*cron, *row.nextDue);
    }
    const auto countFits = [&](Duration shift) {
        return std::ranges::count_if(samples,
                                     [&](const auto &sample) { return isDueAt(sample.first, sample.second + shift); });
    };
    // One job may fit another zone by chance, unless that leaves none that does not fit.
    const qsizetype own = countFits(0ms);
    qsizetype most = own + 1 == std::ssize(samples) ? own : own + 1;
    std::optional<Duration> better;
    for (Duration size = QuarterHours(1); size <= 26h && most < std::ssize(samples); size += QuarterHours(1)) {
        for (const Duration shift : {size, -size}) {
            if (const qsizetype fits = countFits(shift); fits > most)
                std::tie(most, better) = std::tuple(fits, shift);
        }
    }
    return better
        ? Error::invalid("XXL-JOB's next due times are those of a zone " + signedSpan(*better) + u' ' + zone.name())
        : Result<>();
}

Result<> checkDatabaseZone(const StockCatalog &source, const TimeZone &cronZone, Instant now)
{
    constexpr Duration slack = 10s;
    std::optional<Duration> error;
    for (const auto &[id, row] : source.jobs) {
        if (!row.lastFiredAt)
            continue;
        const Duration off = *row.lastFiredAt - row.lastDue.value_or(now);
        const Duration rounded = std::chrono::round<QuarterHours>(off);
        if (row.lastDue && rounded == 0ms)
            return {};
        // A row that lies at an earlier due time may only mean that the last one was missed.
        const std::optional<CronSchedule> cron = cronOf(row, cronZone);
        const bool isAtNoDueTime = cron && cron->nextAfter(*row.lastFiredAt - slack) > *row.lastFiredAt;
        const bool isFiringOften = row.lastDue > now - 5min && row.nextDue < now + 5min;
        const bool isShifted =
            row.lastDue && std::chrono::abs(off - rounded) < slack && (isAtNoDueTime || isFiringOften);
        if (isShifted || *row.lastFiredAt > now + 10min)
            error = rounded;
    }
    return error
        ? Error::invalid("read in this zone, the times in XXL-JOB's log are " + signedSpan(*error) + " its due times")
        : Result<>();
}

void compareSchedules(const StockCatalog &source, const TimeZone &zone, Instant now, ImportReport &report)
{
    const auto changes = clockChanges(zone, now, now + 366 * 24h);
    for (const auto &[id, row] : source.jobs) {
        const std::optional<CronSchedule> cron = cronOf(row, zone);
        if (!cron)
            continue;
        if (row.isOn && row.nextDue && !isDueAt(*cron, *row.nextDue)) {
            const std::optional<Instant> own = cron->nextAfter(std::min(now, *row.nextDue));
            report.note(Topic::Schedules, row,
                        "XXL-JOB fires next at " + formatInstant(*row.nextDue) + ", and Carillon "
                            + (own ? "at " + formatInstant(*own) : u"never"_s));
        }
        for (const auto &change : changes) {
            if (const QString difference = differenceAt(cron->pattern(), change); !difference.isEmpty())
                report.note(Topic::Schedules, row, difference);
        }
    }
}

} // namespace carillon
