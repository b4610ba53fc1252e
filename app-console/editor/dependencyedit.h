#pragma once

#pragma once

#include "connection/connection.h"
#include "widgets/form.h"

namespace carillon {

class JobListEdit;

/// The parents that a job waits for.
class DependencyEdit : public QObject
{
    Q_OBJECT

public:
    /// Adds its fields to the form.
    DependencyEdit(Form &form, Connection &connection);

    void setDependency(const Dependency &dependency);
    /// An error's subject is the key of its field.
    Result<Dependency> dependency() const;

signals:
    void edited();

private:
    void showWhatApplies();

    Form &m_form;
    JobListEdit *m_jobs;
    QComboBox *m_needs;
    QComboBox *m_on;
    QLineEdit *m_wait = lineEdit();
};

} // namespace carillon
