#pragma once

#include "cronpicker.h"
#include "job.h"
#include "schedule.h"
#include "tables/listmodel.h"
#include "tables/table.h"
#include "widgets/form.h"

namespace carillon {

/// A schedule of any kind, with its meaning in words and its next fires. Text and pickers edit the same cron.
class ScheduleEdit : public QObject
{
    Q_OBJECT

public:
    /// Adds its fields to the form.
    ScheduleEdit(Form &form, std::function<Instant()> now);

    void setSchedule(const Schedule &schedule);
    /// An error's subject is the key of its field.
    Result<Schedule> schedule() const;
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
    ListModel<Fire>::Columns columns() const;

    Form &m_form;
    std::function<Instant()> m_now;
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
    Schedule m_stored;
    std::optional<Instant> m_storedNextFire;
};

} // namespace carillon
