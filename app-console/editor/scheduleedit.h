#pragma once

#include "connection/connection.h"
#include "cronpicker.h"
#include "job.h"
#include "schedule.h"
#include "tables/listmodel.h"
#include "tables/table.h"
#include "widgets/form.h"

namespace carillon {

class WindowEdit;

/// A schedule of any kind and its window, with its meaning in words and its next fires. Text and pickers edit the same
/// cron.
class ScheduleEdit : public QObject
{
    Q_OBJECT

public:
    /// Adds its fields to the form.
    ScheduleEdit(Form &form, Connection &connection);

    void setSchedule(const Schedule &schedule, const Window &window);
    /// An error's subject is the key of its field.
    Result<Schedule> schedule() const;
    Result<Window> window() const;
    /// Its jitter follows from that.
    void setJobName(const QString &fullName);
    bool isManual() const;
    void setStored(const Job &job);

signals:
    void edited();

private:
    struct Fire
    {
        Instant time;
        bool followsClockChange = false;
    };

    void preview();
    std::vector<Fire> nextFires(const Schedule &schedule, Window window);
    ListModel<Fire>::Columns columns() const;

    Form &m_form;
    Connection &m_connection;
    QComboBox *m_kind;
    QLineEdit *m_cron = lineEdit();
    QComboBox *m_zone = new QComboBox;
    QLineEdit *m_every = lineEdit();
    QLineEdit *m_delay = lineEdit();
    QLineEdit *m_at = lineEdit();
    CronPicker *m_picker;
    Label *m_words = heading()->wrapping();
    Table *m_table;
    ListModel<Fire> &m_fires;
    std::optional<TimeZone> m_previewZone;
    WindowEdit *m_window = nullptr;
    QString m_jobName;
    Schedule m_stored;
    std::optional<Instant> m_storedNextDue;
};

} // namespace carillon
