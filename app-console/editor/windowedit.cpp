#include "windowedit.h"

#include "planwording.h"
#include "widgets/typedvalues.h"

namespace carillon {

WindowEdit::WindowEdit(Form &form, Connection &connection)
    : QObject(&form)
    , m_form(form)
    , m_connection(connection)
    , m_calendar(comboBox({TR("None", "no calendar")}))
    , m_days(comboBoxOf<CalendarDays>(PlanWording::of))
    , m_startDate(lineEdit(TR("None; or such as 2030-03-14")))
    , m_endDate(lineEdit(TR("None; or such as 2030-03-14")))
    , m_jitter(lineEdit(TR("None; or such as 10m")))
    , m_zone(lineEdit(TR("Yours; or such as Europe/Berlin")))
{
    form.add("calendar", TR("Calendar"), m_calendar);
    form.add("calendarDays", TR("Days"), m_days);
    form.add("startDate", TR("First day"), m_startDate);
    form.add("endDate", TR("Last day"), m_endDate);
    form.add("jitter", TR("Jitter"), m_jitter, TR("Each fire starts up to this much later, always by the same time."));
    form.add("zone", TR("Time zone"), m_zone, TR("For its calendar, its dates and its parameter."));

    for (const QLineEdit *edit : {m_startDate, m_endDate, m_jitter, m_zone})
        connect(edit, &QLineEdit::textChanged, this, &WindowEdit::edited);
    for (const QComboBox *box : {m_calendar, m_days})
        connect(box, &QComboBox::currentIndexChanged, this, &WindowEdit::edited);
    connect(this, &WindowEdit::edited, this,
            [this] { m_form.setShown("calendarDays", m_calendar->currentIndex() > 0); });
    connect(&connection, &Connection::calendarsChanged, this,
            [this] { offerCalendars(m_calendar->currentData().toString()); });
}

void WindowEdit::offerCalendars(const QString &chosen)
{
    const QSignalBlocker quiet(m_calendar);
    while (m_calendar->count() > 1)
        m_calendar->removeItem(1);
    for (const auto &[name, calendar] : m_connection.calendars())
        m_calendar->addItem(name, name);
    // The job can be newer than the list.
    if (!chosen.isEmpty() && m_calendar->findData(chosen) < 0)
        m_calendar->addItem(chosen, chosen);
    m_calendar->setCurrentIndex(std::max(m_calendar->findData(chosen), 0));
    m_form.setShown("calendarDays", !chosen.isEmpty());
}

void WindowEdit::setWindow(const Window &window)
{
    const QSignalBlocker quiet(this);
    const CalendarRule rule = window.calendar.value_or(CalendarRule());
    offerCalendars(rule.name);
    m_days->setCurrentIndex(int(rule.days));
    m_startDate->setText(window.startDate ? formatDay(*window.startDate) : QString());
    m_endDate->setText(window.endDate ? formatDay(*window.endDate) : QString());
    m_jitter->setText(optionalDurationText(window.jitter));
    m_zone->setText(window.zone ? window.zone->name() : QString());
}

Result<Window> WindowEdit::window() const
{
    Window window;
    if (m_calendar->currentIndex() > 0)
        window.calendar = {m_calendar->currentData().toString(), CalendarDays(m_days->currentIndex())};
    for (const Result<> &field :
         {readIfFilled(*m_startDate, parseDay, window.startDate), readIfFilled(*m_endDate, parseDay, window.endDate),
          readIfFilled(*m_jitter, parseDuration, window.jitter),
          m_hasCron ? Result<>() : readIfFilled(*m_zone, TimeZone::named, window.zone)}) {
        if (!field)
            return field.error();
    }
    return window;
}

void WindowEdit::setHasCron(bool hasCron)
{
    m_hasCron = hasCron;
    m_form.setShown("zone", !hasCron);
}

} // namespace carillon
