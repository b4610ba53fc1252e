#pragma once

#include "channel.h"
#include "connection/livevalue.h"
#include "job.h"
#include "queries.h"
#include "widgets/controls.h"

namespace carillon {

class Connection;
class Form;
class TickList;

/// A job's own channels, and the limits beyond which it alarms.
class AlarmRulesEdit : public QObject
{
    Q_OBJECT

public:
    /// Adds its fields to the form.
    AlarmRulesEdit(Form &form, Connection &connection);

    void setRules(const AlarmRules &rules);
    /// An error's subject is the key of its field.
    Result<AlarmRules> rules() const;

signals:
    void edited();

private:
    bool isDeadlineCron() const;
    Result<Schedule> deadline() const;
    void showWhatApplies();

    Form &m_form;
    TickList *m_channels;
    QLineEdit *m_longerThan;
    QLineEdit *m_successBy;
    QLineEdit *m_zone = lineEdit();
    LiveValue<Page<Channel>> m_channelsRequest;
};

} // namespace carillon
