#include "scheduleedit.h"

#include "cronformat.h"
#include "cronparser.h"
#include "jobrules.h"
#include "look/words.h"
#include "schedulewording.h"
#include "timetext.h"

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

TimeZone ownZone()
{
    const Result<TimeZone> zone = TimeZone::system();
    return zone ? *zone : TimeZone();
}

template<class Kind, class T>
Result<Schedule> scheduleOf(const Result<T> &value, const QString &key)
{
    return value ? Result<Schedule>(Kind{*value}) : value.error().within(key);
}

} // namespace

ScheduleEdit::ScheduleEdit(Form &form, std::function<Instant()> now)
    : QObject(&form)
    , m_form(form)
    , m_now(std::move(now))
    , m_kind(comboBox({TR("Only by hand or by a parent"), TR("Cron"), TR("At a fixed rate"),
                       TR("A delay after each end"), TR("Once")}))
    , m_picker(new CronPicker(toLocalTime(m_now()).date().year()))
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
    connect(m_picker, &CronPicker::picked, this, [this, noteEdit](const CronPattern &pattern) {
        m_cron->setText(formatCron(pattern));
        noteEdit();
    });
    onEvent(&form, QEvent::LanguageChange, [this] { preview(); });
}

ListModel<ScheduleEdit::Fire>::Columns ScheduleEdit::columns() const
{
    const auto inJobsZone = [this](const Fire &fire) {
        const TimeZone zone = m_previewZone.value_or(ownZone());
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

void ScheduleEdit::setSchedule(const Schedule &schedule)
{
    const QSignalBlocker quiet(this);
    const auto *cron = std::get_if<CronSchedule>(&schedule);
    const auto *every = std::get_if<EverySchedule>(&schedule);
    const auto *delay = std::get_if<DelaySchedule>(&schedule);
    const auto *at = std::get_if<AtSchedule>(&schedule);
    m_cron->setText(cron ? cron->expression() : u"0 0 * * * ?"_s);
    m_zone->setCurrentText((cron ? cron->zone() : ownZone()).name());
    m_every->setText(formatDuration(every ? every->period : 5min));
    m_delay->setText(formatDuration(delay ? delay->pause : 5min));

    const Instant once = at ? at->time : std::chrono::ceil<std::chrono::hours>(m_now());
    const QString local = toLocalTime(once).toString(u"yyyy-MM-dd HH:mm:ss");
    const Result<Instant> readBack = ownZone().parseTime(local);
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
        return scheduleOf<AtSchedule>(ownZone().parseTime(m_at->text()), "schedule.at");
    default:
        return ManualSchedule();
    }
}

bool ScheduleEdit::isManual() const
{
    return m_kind->currentIndex() == Manual;
}

void ScheduleEdit::setStored(const Job &job)
{
    m_stored = job.spec.schedule;
    m_storedNextFire = job.nextFire;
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
    const Result<CronPattern> pattern = parseCron(m_cron->text());
    m_picker->setPattern(pattern ? std::optional(*pattern) : std::nullopt);

    Result<Schedule> chosen = schedule();
    if (const Result<> valid = chosen ? checkSchedule(*chosen) : Result<>(); !valid)
        chosen = valid.error().within("schedule");
    m_form.clearProblem();
    if (!chosen)
        m_form.showProblem(chosen.error());
    m_words->setText(chosen ? ScheduleWording::of(*chosen) : QString());
    m_words->setVisible(kind != Manual);
    m_table->setVisible(kind != Manual && kind != Delay);

    const auto *cron = chosen ? std::get_if<CronSchedule>(&*chosen) : nullptr;
    m_previewZone = cron ? std::optional(cron->zone()) : std::nullopt;
    const TimeZone zone = m_previewZone.value_or(ownZone());
    const Instant now = std::chrono::floor<std::chrono::seconds>(m_now());
    const auto *every = chosen && *chosen == m_stored ? std::get_if<EverySchedule>(&m_stored) : nullptr;
    const Instant anchor = every && m_storedNextFire ? *m_storedNextFire - every->period : now;
    std::vector<Fire> fires;
    for (Instant after = now; chosen && fires.size() < firesShown;) {
        const std::optional<Instant> next = nextDue(*chosen, anchor, after);
        if (!next)
            break;
        fires.push_back({*next,
                         offsetOf(zone, *next) != offsetOf(zone, after)
                             || offsetOf(ownZone(), *next) != offsetOf(ownZone(), after)});
        after = *next;
    }
    m_fires.setItems(std::move(fires));
}

} // namespace carillon
