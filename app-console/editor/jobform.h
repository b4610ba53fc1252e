#pragma once

#include "connection/connection.h"
#include "widgets/form.h"

#include <QSpinBox>
#include <QStringListModel>

namespace carillon {

class AlarmRulesEdit;
class JobListEdit;
class DependencyEdit;
class EnvironmentEdit;
class ScheduleEdit;
class TextBlock;

/// All of a job but its script's source, in sections.
class JobForm : public QWidget
{
    Q_OBJECT

public:
    explicit JobForm(Connection &connection);

    void setSpec(const JobSpec &spec);
    /// Fills in all that can be read, and returns the first error, whose subject is its field's key.
    Result<> read(JobSpec &spec) const;
    /// None for a handler.
    std::optional<Language> language() const;

    /// Shows the error beside its field, and returns that. Null if no field is its subject.
    QWidget *showProblem(const Error &error);
    void clearProblem();
    /// What is being typed there is not read yet.
    bool hasOpenCell() const;
    /// So that an unchanged fixed rate is previewed on the grid that it is on.
    void setStored(const Job &job);

signals:
    void edited();
    void languageChanged();

private:
    void addGeneralFields();
    void addTaskFields();
    void addRunningFields();
    void offerGroupsAndHandlers();
    void showWhatApplies();

    Connection &m_connection;
    Form *m_general = new Form;
    Form *m_timing = new Form;
    Form *m_task = new Form;
    Form *m_running = new Form;
    Form *m_flow = new Form;
    Form *m_watching = new Form;

    QLineEdit *m_name = lineEdit();
    QComboBox *m_group = new QComboBox;
    QStringList m_offeredGroups;
    QLineEdit *m_title = lineEdit();
    QLineEdit *m_owner = lineEdit();
    QLineEdit *m_emails = lineEdit();
    QLineEdit *m_labels = lineEdit();
    ScheduleEdit *m_schedule;
    QComboBox *m_misfire;
    QLineEdit *m_grace = lineEdit();
    QComboBox *m_taskKind;
    QLineEdit *m_handler = lineEdit();
    QStringListModel m_handlers;
    TextBlock *m_param;
    QCheckBox *m_paramTemplate;
    EnvironmentEdit *m_environment;
    QLineEdit *m_workdir = lineEdit();
    QComboBox *m_route;
    QComboBox *m_overlap;
    QSpinBox *m_concurrency = new QSpinBox;
    QLineEdit *m_timeout;
    QSpinBox *m_retries = new QSpinBox;
    QLineEdit *m_backoff = lineEdit();
    QCheckBox *m_retryUnconfirmed;
    DependencyEdit *m_after;
    JobListEdit *m_children;
    AlarmRulesEdit *m_alarms;
    QLineEdit *m_retention;
};

} // namespace carillon
