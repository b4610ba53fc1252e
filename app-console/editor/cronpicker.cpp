#include "cronpicker.h"

#include "cronformat.h"
#include "cronparser.h"

#include <QScopedValueRollback>

#include <numeric>

namespace carillon {

namespace {

constexpr int yearsOffered = 12;
constexpr int gridRows = 4;

std::vector<int> valuesFrom(int first, int last, int step = 1)
{
    std::vector<int> values;
    for (int value = first; value <= last; value += step)
        values.push_back(value);
    return values;
}

quint64 maskOf(const std::vector<int> &values)
{
    return std::accumulate(values.begin(), values.end(), quint64(0),
                           [](quint64 mask, int value) { return mask | quint64(1) << value; });
}

/// Of Second, Minute, Hour and Month; null for the others.
quint64 CronPattern::*maskMember(int field)
{
    return std::array<quint64 CronPattern::*, 6>{&CronPattern::seconds, &CronPattern::minutes,
                                                 &CronPattern::hours,   nullptr,
                                                 &CronPattern::months,  nullptr}[field];
}

} // namespace

CronPicker::CronPicker(int thisYear) : m_thisYear(thisYear), m_pattern(*parseCron("0 0 0 * * ?"))
{
    named(m_fields, "cronFields", TR("Field of the cron expression"))->setExpanding(false);
    for (int index = Second; index <= Year; ++index)
        m_fields->addTab({});
    m_fields->setCurrentIndex(Minute);
    named(m_rule, "cronRule", TR("Rule"))->setMaxVisibleItems(20);
    named(m_grid, "cronValues", TR("Values"))->setFlow(QListView::LeftToRight);
    m_grid->setWrapping(true);
    m_grid->setResizeMode(QListView::Adjust);
    m_grid->setSelectionMode(QAbstractItemView::MultiSelection);
    m_grid->setTextElideMode(Qt::ElideNone);
    m_grid->setFixedHeight(gridRows * 3 * gap() + gap());
    setLayout(column({m_fields, m_rule, m_grid}));

    connect(m_fields, &QTabBar::currentChanged, this, &CronPicker::showField);
    connect(m_rule, &QComboBox::activated, this, &CronPicker::takeRule);
    connect(m_grid, &QListWidget::itemSelectionChanged, this, &CronPicker::takeGrid);
    onEvent(m_grid->viewport(), QEvent::Resize, [this] { showField(); });
    inEachLanguage(this, [this] {
        for (int index = Second;
             const QString &name : {tr("Second"), tr("Minute"), tr("Hour"), tr("Day"), tr("Month"), tr("Year")})
            m_fields->setTabText(index++, name);
        showField();
    });
}

void CronPicker::setPattern(const std::optional<CronPattern> &pattern)
{
    const std::optional<CronPattern> simple = pattern ? withOneDayRule(*pattern) : std::nullopt;
    setEnabled(simple.has_value());
    if (simple && std::exchange(m_pattern, *simple) != *simple)
        showField();
}

CronPicker::DayKind CronPicker::dayKind() const
{
    if (m_pattern.dayRule == CronPattern::DayRule::DayOfWeek)
        return m_pattern.lastWeekOfMonth ? LastWeek
            : m_pattern.weekOfMonth > 0  ? DayKind(FirstWeek + m_pattern.weekOfMonth - 1)
                                         : DaysOfWeek;
    if (m_pattern.days != 0)
        return m_pattern.days == CronPattern::allDays ? EveryDay : DaysOfMonth;
    return m_pattern.weekdaysNear != 0 ? NearestWeekday : m_pattern.daysBeforeLast != 0 ? LastDay : LastWeekday;
}

std::vector<int> CronPicker::offered() const
{
    switch (field()) {
    case Second:
    case Minute:
        return valuesFrom(0, 59);
    case Hour:
        return valuesFrom(0, 23);
    case Month:
        return valuesFrom(1, 12);
    case Year:
        return valuesFrom(m_thisYear, std::min(m_thisYear + yearsOffered - 1, CronPattern::lastYear));
    case Day:
        break;
    }
    if (m_pattern.dayRule == CronPattern::DayRule::DayOfWeek)
        return {1, 2, 3, 4, 5, 6, 0};
    return dayKind() == LastDay || dayKind() == LastWeekday ? std::vector<int>() : valuesFrom(1, 31);
}

std::vector<int> CronPicker::chosen() const
{
    if (field() == Year)
        return m_pattern.years.all() ? std::vector<int>() : yearsOf(m_pattern);
    quint64 mask = field() != Day ? m_pattern.*maskMember(field()) : m_pattern.days;
    if (field() == Day && m_pattern.dayRule == CronPattern::DayRule::DayOfWeek)
        mask = m_pattern.weekdays;
    else if (field() == Day && dayKind() == NearestWeekday)
        mask = m_pattern.weekdaysNear;
    return mask == maskOf(offered()) ? std::vector<int>() : valuesIn(mask);
}

void CronPicker::setChosen(const std::vector<int> &values)
{
    if (field() == Year) {
        m_pattern.years = values.empty() ? ~decltype(m_pattern.years)() : decltype(m_pattern.years)();
        for (const int year : values)
            m_pattern.years.set(year - CronPattern::firstYear);
    } else if (field() != Day) {
        m_pattern.*maskMember(field()) = maskOf(values.empty() ? offered() : values);
    } else if (values.empty()) {
        takeDayKind(EveryDay);
    } else if (m_pattern.dayRule == CronPattern::DayRule::DayOfWeek) {
        m_pattern.weekdays = quint8(maskOf(values));
    } else if (dayKind() == NearestWeekday) {
        m_pattern.weekdaysNear = quint32(maskOf(values));
    } else {
        m_pattern.days = maskOf(values);
    }
}

QString CronPicker::labelOf(int value) const
{
    if (field() == Month)
        return QLocale().standaloneMonthName(value, QLocale::ShortFormat);
    if (field() == Day && m_pattern.dayRule == CronPattern::DayRule::DayOfWeek)
        return QLocale().standaloneDayName(value == 0 ? Qt::Sunday : value, QLocale::ShortFormat);
    return QString::number(value);
}

void CronPicker::showField()
{
    const QScopedValueRollback showing(m_isShowing, true);
    showRules();
    const std::vector<int> values = offered();
    const std::vector<int> marked = chosen();
    const int columns = std::ssize(values) > 31 ? 15 : std::ssize(values) > 12 ? 12 : std::ssize(values) == 7 ? 7 : 6;
    const QSize cell(
        (m_grid->maximumViewportSize().width() - m_grid->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2)
            / columns,
        3 * gap());
    // The items stay where they can, and with them the keyboard's place.
    while (m_grid->count() > std::ssize(values))
        delete m_grid->item(m_grid->count() - 1);
    for (int index = 0; const int value : values) {
        QListWidgetItem *item = index < m_grid->count() ? m_grid->item(index) : new QListWidgetItem(m_grid);
        ++index;
        item->setText(labelOf(value));
        item->setTextAlignment(Qt::AlignCenter);
        item->setSizeHint(cell);
        item->setSelected(std::ranges::contains(marked, value));
    }
    m_grid->setSelectionMode(field() == Day && dayKind() >= FirstWeek ? QAbstractItemView::SingleSelection
                                                                      : QAbstractItemView::MultiSelection);
}

void CronPicker::showRules()
{
    m_rule->clear();
    if (field() == Day) {
        m_rule->addItems({tr("Every day"), tr("On these days of the month"), tr("On these days of the week"),
                          tr("On the last day of the month"), tr("On the last weekday of the month"),
                          tr("On the weekday nearest to these days"), tr("On the month's first…"),
                          tr("On the month's second…"), tr("On the month's third…"), tr("On the month's fourth…"),
                          tr("On the month's fifth…"), tr("On the month's last…")});
        m_rule->setCurrentIndex(dayKind());
        return;
    }
    const std::array every{tr("Every second"), tr("Every minute"), tr("Every hour"),
                           QString(),          tr("Every month"),  tr("Every year")};
    m_rule->addItem(every[field()], 1);
    const std::vector<int> values = offered();
    for (int step = 2; field() != Year && step <= std::ssize(values) / 2; ++step) {
        const std::array forms{tr("Every %n second(s)", nullptr, step), tr("Every %n minute(s)", nullptr, step),
                               tr("Every %n hour(s)", nullptr, step), QString(),
                               tr("Every %n month(s)", nullptr, step)};
        if (values.size() % step == 0)
            m_rule->addItem(forms[field()], step);
    }
    m_rule->addItem(tr("Only those chosen below"), 0);
    const int step = chosen().empty() ? 1 : stepOf(chosen(), values.front(), values.back()).value_or(0);
    m_rule->setCurrentIndex(m_rule->findData(m_rule->findData(step) < 0 ? 0 : step));
}

void CronPicker::takeRule(int index)
{
    const std::vector<int> values = offered();
    if (const int step = m_rule->itemData(index).toInt(); field() == Day)
        takeDayKind(DayKind(index));
    else if (step == 0)
        setChosen({values.front()});
    else
        setChosen(step == 1 ? std::vector<int>() : valuesFrom(values.front(), values.back(), step));
    showField();
    emit picked(m_pattern);
}

void CronPicker::takeDayKind(DayKind kind)
{
    constexpr quint8 monday = 1 << 1;
    constexpr quint8 mondayToFriday = 0x3E;
    const bool goesByWeekday = kind == DaysOfWeek || kind >= FirstWeek;
    m_pattern.dayRule = goesByWeekday ? CronPattern::DayRule::DayOfWeek : CronPattern::DayRule::DayOfMonth;
    m_pattern.days = kind == EveryDay || goesByWeekday ? CronPattern::allDays : kind == DaysOfMonth ? maskOf({1}) : 0;
    m_pattern.daysBeforeLast = kind == LastDay ? 1 : 0;
    m_pattern.weekdaysNearBeforeLast = kind == LastWeekday ? 1 : 0;
    m_pattern.weekdaysNear = kind == NearestWeekday ? quint32(maskOf({1})) : 0;
    m_pattern.weekdays = !goesByWeekday ? CronPattern::allWeekdays : kind == DaysOfWeek ? mondayToFriday : monday;
    m_pattern.weekOfMonth = kind >= FirstWeek && kind < LastWeek ? kind - FirstWeek + 1 : 0;
    m_pattern.lastWeekOfMonth = kind == LastWeek;
}

void CronPicker::takeGrid()
{
    if (m_isShowing)
        return;
    const std::vector<int> values = offered();
    std::vector<int> marked;
    for (const QModelIndex &index : m_grid->selectionModel()->selectedIndexes())
        marked.push_back(values[index.row()]);
    setChosen(marked);
    // Not from within the grid's own signal.
    QMetaObject::invokeMethod(this, &CronPicker::showField, Qt::QueuedConnection);
    emit picked(m_pattern);
}

} // namespace carillon
