#pragma once

#pragma once

#include "connection/connection.h"
#include "widgets/form.h"

namespace carillon {

/// A job's calendar, dates and jitter.
class WindowEdit : public QObject
{
    Q_OBJECT

public:
    /// Adds its fields to the form.
    WindowEdit(Form &form, Connection &connection);

    void setWindow(const Window &window);
    /// An error's subject is the key of its field.
    Result<Window> window() const;
    /// A cron has a zone of its own.
    void setHasCron(bool hasCron);

signals:
    void edited();

private:
    void offerCalendars(const QString &chosen);

    Form &m_form;
    Connection &m_connection;
    QComboBox *m_calendar;
    QComboBox *m_days;
    QLineEdit *m_startDate;
    QLineEdit *m_endDate;
    QLineEdit *m_jitter;
    QLineEdit *m_zone;
    bool m_hasCron = false;
};

} // namespace carillon
