#include "calendarquestion.h"

#include "background.h"
#include "calendarfile.h"
#include "connection/connection.h"
#include "look/words.h"
#include "widgets/filechoice.h"
#include "widgets/textblock.h"

namespace carillon {

CalendarQuestion::CalendarQuestion(QWidget *parent, const ViewContext &context, const Calendar &calendar)
    : Question(parent, calendar.name.isEmpty() ? tr("New calendar") : tr("Calendar"), tr("Save"))
    , m_connection(context.connection)
    , m_holidays(new TextBlock(9))
    , m_workdays(new TextBlock(4))
{
    const bool isNew = calendar.name.isEmpty();
    m_name->setText(calendar.name);
    m_name->setReadOnly(!isNew);
    showDays(calendar);
    QBoxLayout *weekend = row({});
    for (const Weekday day : allValuesOf<Weekday>()) {
        m_weekend.append(checkBox(nameOf(day), fixedText(QLocale().dayName(int(day) + 1, QLocale::ShortFormat))));
        m_weekend.last()->setChecked(calendar.isWeekend(day));
        weekend->addWidget(m_weekend.last());
    }
    QPushButton *load = pushButton("addFile", TR("Add from a file…"));
    load->setAutoDefault(false);
    connect(load, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, tr("Add from a file"), "*.ics *.txt *.csv",
                         std::bind_front(&CalendarQuestion::addFile, this));
    });
    form().add("name", TR("Name"), m_name);
    form().add("holidays", TR("Holidays"), m_holidays, TR("One a line: 2030-01-01, or 2030-10-01..2030-10-07."));
    form().add("workdays", TR("Extra working days"), m_workdays);
    form().add("weekend", TR("Weekend"), panel(weekend));
    form().add("file", {}, panel(row({load, grow()})), TR("An iCalendar file, or a list of dates."));

    ask([this, isNew, &navigator = context.navigator] {
        Result<Calendar> typed = this->calendar();
        if (typed && isNew && m_connection.calendars().contains(typed->name))
            typed = Error{ErrorCode::Conflict, "name", tr("there is already such a calendar")};
        if (!typed) {
            finish(typed.error());
            return;
        }
        m_connection.api().saveCalendar(*typed, this, finisher<Calendar>([&navigator](const Calendar &saved) {
            navigator.report(tr("Save %1").arg(saved.name), {});
        }));
    });
    button().setEnabled(m_connection.refusal(Role::Administrator).isEmpty());
}

void CalendarQuestion::showDays(const Calendar &calendar)
{
    m_holidays->setText(listOfDays(calendar.holidays));
    m_workdays->setText(listOfDays(calendar.workdays));
}

Result<Calendar> CalendarQuestion::calendar() const
{
    const Result<CalendarFile> holidays = CalendarFile::ofList(m_holidays->text().split(u'\n'));
    const Result<CalendarFile> workdays = CalendarFile::ofList(m_workdays->text().split(u'\n'));
    if (!holidays)
        return Error{ErrorCode::Invalid, "holidays", holidays.error().text()};
    if (!workdays)
        return Error{ErrorCode::Invalid, "workdays", workdays.error().text()};
    Calendar typed{.name = m_name->text().trimmed(), .weekend = {}};
    takeDays(typed, *holidays, *workdays, false);
    for (const Weekday day : allValuesOf<Weekday>()) {
        if (m_weekend[int(day)]->isChecked())
            typed.weekend.push_back(day);
    }
    return typed;
}

void CalendarQuestion::addFile(const QString &path)
{
    const auto add = [this](const Result<CalendarFile> &file) {
        Result<Calendar> typed = file ? calendar() : Error{ErrorCode::Invalid, "file", file.error().text()};
        form().clearProblem();
        if (!typed) {
            form().showProblem(typed.error());
            return;
        }
        takeDays(*typed, *file, {}, true);
        showDays(*typed);
    };
    inBackground(
        this, [path, today = viewersZone().dayOf(m_connection.now())] { return CalendarFile::read(path, today); }, add);
}

} // namespace carillon
