#include "scheduleedit.h"

#include "cronformat.h"
#include "cronparser.h"
#include "jobrules.h"
#include "look/words.h"
#include "schedulewording.h"
#include "timetext.h"
#include "windowedit.h"

#include <QCompleter>
#include <QTimeZone>

namespace carillon {

namespace {

/// In the order of the Schedule's alternatives.
enum Kind { Manual, Cron, Every, Delay, At };

constexpr size_t firesShown = 10;

std::chrono::seconds offsetOf(const TimeZone &zone, Instant time)
{
    return std::chrono::seconds(zone.rules().lookup(std::chrono::floor<std::chrono::seconds>(time)).offset);
}

QString fireText(const QDateTime &time)
{
    return QLocale().toString(time, u"ddd yyyy-MM-dd HH:mm:ss");
}

template<class Kind, class T>
Result<Schedule> scheduleOf(const Result<T> &value, const QString &key)
{
    return value ? Result<Schedule>(Kind{*value}) : value.error().within(key);
}

} // namespace

ScheduleEdit::ScheduleEdit(Form &form, Connection &connection)
    : QObject(&form)
    , m_form(form)
    , m_connection(connection)
    , m_kind(comboBox({TR("Only by hand or by a parent"), TR("Cron"), TR("At a fixed rate"),
                       TR("A delay after each end"), TR("Once")}))
    , m_picker(new CronPicker(toLocalTime(m_connection.now()).date().year()))
    , m_table(new Table("nextFires", TR("Next fires")))
    , m_fires(m_table->adopt(
          new ListModel<Fire>(columns(), [](const Fire &fire) { return QString::number(toEpochMs(fire.time)); })))
{
    m_cron->setFont(fixedFont());
    m_words->setObjectName("scheduleWords");
    m_zone->setEditable(true);
    m_zone->setInsertPolicy(QComboBox::NoInsert);
    m_zone->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QByteArray &id : QTimeZone::availableTimeZoneIds()) {
        if (id.contains('/') || id == "UTC")
            m_zone->addItem(QString::fromLatin1(id));
    }
    m_zone->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_zone->completer()->setFilterMode(Qt::MatchContains);
    m_table->setEmptyState(TR("It will not fire."));
    m_table->setFixedHeight(int(firesShown + 1) * (m_table->fontMetrics().height() * 8 / 5) + 2 * gap());

    form.add("kind", TR("Fires"), m_kind);
    form.add(
        "schedule.cron", TR("Cron"), m_cron,
        TR("Second, minute, hour, day, month, day of week and, if you like, year; or five fields as in a crontab."));
    form.add("picker", {}, m_picker);
    form.add("schedule.zone", TR("Time zone"), m_zone);
    form.add("schedule.every", TR("Every"), m_every, TR("Such as 30s, 15m or 1h30m. It counts from when you save."));
    form.add("schedule.delay", TR("Delay"), m_delay, TR("Such as 30s, 15m or 1h30m."));
    form.add("schedule.at", TR("At"), m_at, TR("Such as 2030-03-14 07:00, in your zone."));
    m_window = new WindowEdit(form, connection);
    form.add(m_words);
    form.add(m_table);

    const auto noteEdit = [this] {
        preview();
        emit edited();
    };
    for (const QLineEdit *edit : {m_cron, m_every, m_delay, m_at})
        connect(edit, &QLineEdit::textEdited, this, noteEdit);
    connect(m_kind, &QComboBox::currentIndexChanged, this, noteEdit);
    connect(m_zone, &QComboBox::currentTextChanged, this, noteEdit);
    connect(m_window, &WindowEdit::edited, this, noteEdit);
    connect(&connection, &Connection::calendarsChanged, this, &ScheduleEdit::preview);
    connect(m_picker, &CronPicker::picked, this, [this, noteEdit](const CronPattern &pattern) {
        m_cron->setText(formatCron(pattern));
        noteEdit();
    });
    onEvent(&form, QEvent::LanguageChange, [this] { preview(); });
}

ListModel<ScheduleEdit::Fire>::Columns ScheduleEdit::columns() const
{
    const auto inJobsZone = [this](const Fire &fire) {
        const TimeZone zone = m_previewZone.value_or(viewersZone());
        Cell cell(fireText(QDateTime::fromMSecsSinceEpoch(toEpochMs(fire.time + offsetOf(zone, fire.time)), Qt::UTC)));
        if (fire.followsClockChange) {
            cell.icon = iconOf(Symbol::Warning, Tone::Doubtful);
            cell.text = tr("%1, clocks changed").arg(cell.text);
        }
        return cell;
    };
    return {{{TR("In the job's zone"), 34}, inJobsZone},
            {{TR("In your zone"), 24}, [](const Fire &fire) { return Cell(fireText(toLocalTime(fire.time))); }}};
}

void ScheduleEdit::setSchedule(const Schedule &schedule, const Window &window)
{
    const QSignalBlocker quiet(this);
    m_window->setWindow(window);
    const auto *cron = std::get_if<CronSchedule>(&schedule);
    const auto *every = std::get_if<EverySchedule>(&schedule);
    const auto *delay = std::get_if<DelaySchedule>(&schedule);
    const auto *at = std::get_if<AtSchedule>(&schedule);
    m_cron->setText(cron ? cron->expression() : u"0 0 * * * ?"_s);
    m_zone->setCurrentText((cron ? cron->zone() : viewersZone()).name());
    m_every->setText(formatDuration(every ? every->period : 5min));
    m_delay->setText(formatDuration(delay ? delay->pause : 5min));

    const Instant once = at ? at->time : std::chrono::ceil<std::chrono::hours>(m_connection.now());
    const QString local = toLocalTime(once).toString(u"yyyy-MM-dd HH:mm:ss");
    const Result<Instant> readBack = viewersZone().parseTime(local);
    m_at->setText(readBack && *readBack == once ? local : formatInstant(once));
    m_kind->setCurrentIndex(int(schedule.index()));
    preview();
}

Result<Schedule> ScheduleEdit::schedule() const
{
    switch (m_kind->currentIndex()) {
    case Cron: {
        const Result<TimeZone> zone = TimeZone::named(m_zone->currentText().trimmed());
        return zone ? scheduleOf<CronSchedule>(CronSchedule::parse(m_cron->text(), *zone), "schedule.cron")
                    : zone.error().within("schedule.zone");
    }
    case Every:
        return scheduleOf<EverySchedule>(parseDuration(m_every->text()), "schedule.every");
    case Delay:
        return scheduleOf<DelaySchedule>(parseDuration(m_delay->text()), "schedule.delay");
    case At:
        return scheduleOf<AtSchedule>(viewersZone().parseTime(m_at->text()), "schedule.at");
    default:
        return ManualSchedule();
    }
}

Result<Window> ScheduleEdit::window() const
{
    return m_window->window();
}

void ScheduleEdit::setJobName(const QString &fullName)
{
    if (std::exchange(m_jobName, fullName) != fullName && window() && window()->jitter > 0ms)
        preview();
}

bool ScheduleEdit::isManual() const
{
    return m_kind->currentIndex() == Manual;
}

void ScheduleEdit::setStored(const Job &job)
{
    m_stored = job.spec.schedule;
    m_storedNextDue = job.nextFire ? std::optional(*job.nextFire - job.spec.jitterOffset()) : std::nullopt;
    preview();
}

void ScheduleEdit::preview()
{
    const int kind = m_kind->currentIndex();
    for (const auto &[key, owner] : {std::pair{u"schedule.cron"_s, Cron},
                                     {"picker", Cron},
                                     {"schedule.zone", Cron},
                                     {"schedule.every", Every},
                                     {"schedule.delay", Delay},
                                     {"schedule.at", At}})
        m_form.setShown(key, kind == owner);
    m_form.setShown("jitter", kind != Manual);
    m_window->setHasCron(kind == Cron);
    const Result<CronPattern> pattern = parseCron(m_cron->text());
    m_picker->setPattern(pattern ? std::optional(*pattern) : std::nullopt);

    Result<Schedule> chosen = schedule();
    if (const Result<> valid = chosen ? checkSchedule(*chosen) : Result<>(); !valid)
        chosen = valid.error().within("schedule");
    const Result<Window> limits = window();
    if (chosen && !limits)
        chosen = limits.error();
    m_form.clearProblem();
    if (!chosen)
        m_form.showProblem(chosen.error());
    m_words->setText(chosen ? ScheduleWording::of(*chosen) : QString());
    m_words->setVisible(kind != Manual);
    m_table->setVisible(kind != Manual && kind != Delay);

    m_fires.setItems(chosen ? nextFires(*chosen, *limits) : std::vector<Fire>());
}

std::vector<ScheduleEdit::Fire> ScheduleEdit::nextFires(const Schedule &schedule, Window window)
{
    const auto *cron = std::get_if<CronSchedule>(&schedule);
    const TimeZone zone = cron ? cron->zone() : window.zone.value_or(viewersZone());
    m_previewZone = window.zone = zone;
    const Timetable timetable(schedule, window, m_connection.calendars());
    const Duration jitter = window.jitter > 0ms ? jitterOffset(m_jobName, window.jitter) : 0ms;
    const Instant now = std::chrono::floor<std::chrono::seconds>(m_connection.now());
    const auto *every = schedule == m_stored ? std::get_if<EverySchedule>(&m_stored) : nullptr;
    const Instant anchor = every && m_storedNextDue ? *m_storedNextDue - every->period : now;
    std::vector<Fire> fires;
    for (Instant after = now; fires.size() < firesShown;) {
        const std::optional<Instant> next = timetable.nextFire(anchor, after);
        if (!next)
            break;
        fires.push_back({*next + jitter,
                         offsetOf(zone, *next) != offsetOf(zone, after)
                             || offsetOf(viewersZone(), *next) != offsetOf(viewersZone(), after)});
        after = *next;
    }
    return fires;
}

} // namespace carillon
