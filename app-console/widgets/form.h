#pragma once

#include "controls.h"
#include "result.h"

#include <QGridLayout>

namespace carillon {

/// Labelled fields, each with a line beneath it for a hint or for what is wrong.
class Form : public QWidget
{
public:
    Form();

    /// `key` names the widget, and is the subject of the errors about it, such as `schedule.cron`.
    void add(const QString &key, const Text &label, QWidget *field, const Text &hint = {});
    /// Across both columns.
    void add(QWidget *widget);
    /// So that forms above each other line up.
    void setLabelWidth(int width) { m_grid->setColumnMinimumWidth(0, width); }
    int labelWidth() const;
    void setShown(const QString &key, bool isShown);
    /// For a hint that depends on a field's value.
    void updateHints();

    /// Shows the error beside its field, and returns that. Null if no field is its subject.
    QWidget *showProblem(const Error &error);
    void clearProblem();

private:
    struct Field
    {
        QString key;
        QWidget *label;
        QWidget *widget;
        Label *note;
        Text hint;
    };

    QGridLayout *m_grid = new QGridLayout(this);
    std::vector<Field> m_fields;
    QString m_faultyKey;
    QString m_problem;
};

} // namespace carillon
