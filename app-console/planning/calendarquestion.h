#pragma once

#pragma once

#include "calendar.h"
#include "views/navigator.h"
#include "widgets/question.h"

namespace carillon {

class TextBlock;

/// Edits a calendar, or with one that has no name, makes one.
class CalendarQuestion : public Question
{
    Q_OBJECT

public:
    CalendarQuestion(QWidget *parent, const ViewContext &context, const Calendar &calendar);

private:
    void showDays(const Calendar &calendar);
    Result<Calendar> calendar() const;
    void addFile(const QString &path);

    Connection &m_connection;
    QLineEdit *m_name = lineEdit();
    TextBlock *m_holidays;
    TextBlock *m_workdays;
    QList<QCheckBox *> m_weekend;
};

} // namespace carillon
