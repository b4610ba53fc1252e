#pragma once

#include "connection/connection.h"
#include "cutover.h"
#include "views/navigator.h"
#include "widgets/question.h"

class QCheckBox;
class QComboBox;
class QDateTimeEdit;

namespace carillon {

/// Starts imported jobs in XXL-JOB's stead, or hands them back. It says what that would do before it is done.
class CutOverQuestion : public Question
{
    Q_OBJECT

public:
    CutOverQuestion(QWidget *parent, const ViewContext &context, const QString &group);

private:
    CutOver request() const;
    void preview();
    QString describe(const CutOverReport &report) const;

    Connection &m_connection;
    QComboBox *m_direction;
    QComboBox *m_group;
    QDateTimeEdit *m_from;
    QCheckBox *m_force;
    Label *m_effect = nullptr;
    std::unique_ptr<QObject> m_previewing;
};

} // namespace carillon
