#pragma once

#include "cronpattern.h"
#include "widgets/controls.h"

#include <QListWidget>

namespace carillon {

/// Builds a cron pattern by picking, one field at a time: a rule in a box, and values on a grid.
class CronPicker : public QWidget
{
    Q_OBJECT

public:
    explicit CronPicker(int thisYear);

    /// With none, there is nothing that it could show, and it is disabled.
    void setPattern(const std::optional<CronPattern> &pattern);

signals:
    void picked(const carillon::CronPattern &pattern);

private:
    enum Field { Second, Minute, Hour, Day, Month, Year };
    enum DayKind {
        EveryDay,
        DaysOfMonth,
        DaysOfWeek,
        LastDay,
        LastWeekday,
        NearestWeekday,
        FirstWeek,
        LastWeek = FirstWeek + 5
    };

    Field field() const { return Field(m_fields->currentIndex()); }
    DayKind dayKind() const;
    /// The values that the grid offers, and of those the chosen ones. None chosen stands for all.
    std::vector<int> offered() const;
    std::vector<int> chosen() const;
    void setChosen(const std::vector<int> &values);
    QString labelOf(int value) const;

    void showField();
    void showRules();
    void takeRule(int index);
    void takeDayKind(DayKind kind);
    void takeGrid();

    int m_thisYear;
    CronPattern m_pattern;
    bool m_isShowing = false;
    QTabBar *m_fields = new QTabBar;
    QComboBox *m_rule = new QComboBox;
    QListWidget *m_grid = new QListWidget;
};

} // namespace carillon
