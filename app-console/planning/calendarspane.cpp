#include "calendarspane.h"

#include "calendarquestion.h"
#include "connection/connection.h"
#include "look/words.h"
#include "tables/table.h"

#include <ranges>

namespace carillon {

CalendarsPane::CalendarsPane(const ViewContext &context)
    : m_context(context)
    , m_table(new Table("calendars", TR("Calendars")))
    , m_model(m_table->adopt(new ListModel<Calendar>(columns(), std::mem_fn(&Calendar::name))))
{
    QAction *create = action(this, {"newCalendar", TR("New calendar…"), Symbol::Add, QKeySequence::New},
                             [this] { new CalendarQuestion(this, m_context, {}); });
    QAction *edit = action(this, {"editCalendar", TR("Open…"), Symbol::Edit},
                           [this] { new CalendarQuestion(this, m_context, m_model.at(m_table->selectedRow())); });
    QAction *remove = action(this, {"deleteCalendar", TR("Delete…"), Symbol::Delete, QKeySequence::Delete},
                             [this] { askToDelete(); });
    setLayout(flush(column({padded(row({toolBar({create, edit, remove}), grow()}), 0.75), rule(), grow(m_table)})));
    setFocusProxy(m_table);
    m_table->setMenu({edit, remove});
    m_table->setEmptyState(TR("A calendar tells jobs which days are holidays and which are worked."), create);

    const auto showCalendars = [this] {
        m_model.setItems(m_context.connection.calendars() | std::views::values | std::ranges::to<std::vector>());
    };
    const auto updateActions = [this, create, edit, remove] {
        const QString needsOne = m_table->selectedRows().size() == 1 ? QString() : tr("Select one calendar.");
        const QString refusal = m_context.connection.refusal(Role::Administrator);
        allow(create, refusal);
        allow(edit, needsOne);
        allow(remove, refusal.isEmpty() ? needsOne : refusal);
    };
    connect(m_table, &Table::activated, edit, &QAction::trigger);
    connect(m_table, &Table::selectionChanged, this, updateActions);
    connect(&context.connection, &Connection::stateChanged, this, updateActions);
    connect(&context.connection, &Connection::calendarsChanged, this, showCalendars);
    showCalendars();
    inEachLanguage(this, updateActions);
}

ListModel<Calendar>::Columns CalendarsPane::columns() const
{
    const auto countOf = [](std::vector<QDate> Calendar::*days) {
        return [days](const Calendar &calendar) { return Cell(Words::number(std::ssize(calendar.*days))); };
    };
    const auto weekend = [](const Calendar &calendar) {
        QStringList names;
        for (const Weekday day : calendar.weekend)
            names.append(QLocale().dayName(int(day) + 1, QLocale::ShortFormat));
        return Cell(names.join(", "));
    };
    // One that has run out takes every holiday for a working day.
    const auto lastHoliday = [this](const Calendar &calendar) {
        if (calendar.holidays.empty())
            return Cell();
        const bool isPast = calendar.holidays.back() < viewersZone().dayOf(m_context.connection.now());
        return Cell(formatDay(calendar.holidays.back()), isPast ? Tone::Doubtful : Tone::Plain);
    };
    return {{{TR("Name"), 24}, [](const Calendar &calendar) { return Cell(calendar.name); }},
            {{TR("Holidays"), 12, Qt::AlignRight}, countOf(&Calendar::holidays)},
            {{TR("Extra working days"), 19, Qt::AlignRight}, countOf(&Calendar::workdays)},
            {{TR("Weekend"), 16}, weekend},
            {{TR("Last holiday"), 20}, lastHoliday}};
}

void CalendarsPane::askToDelete()
{
    const QString name = m_model.at(m_table->selectedRow()).name;
    auto *question =
        new Question(this, tr("Delete the calendar %1?").arg(name), tr("Delete"), Question::Kind::Destructive);
    question->ask([=, this] {
        m_context.connection.api().deleteCalendar(name, question,
                                                  question->finisher<Nothing>([this, name](const Nothing &) {
                                                      m_context.navigator.report(tr("Delete %1").arg(name), {});
                                                  }));
    });
}

} // namespace carillon
