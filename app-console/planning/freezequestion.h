#pragma once

#pragma once

#include "freeze.h"
#include "views/navigator.h"
#include "widgets/question.h"

namespace carillon {

class JobListEdit;
class TickList;

/// Makes a freeze.
class FreezeQuestion : public Question
{
    Q_OBJECT

public:
    FreezeQuestion(QWidget *parent, const ViewContext &context);

private:
    Result<NewFreeze> request() const;

    QLineEdit *m_reason = lineEdit();
    TickList *m_groups;
    QLineEdit *m_labels;
    JobListEdit *m_exceptJobs;
    QLineEdit *m_exceptLabels = lineEdit();
    QLineEdit *m_from;
    QLineEdit *m_duration = lineEdit();
    QComboBox *m_onThaw;
};

} // namespace carillon
