#pragma once

#include "id.h"
#include "views/navigator.h"
#include "widgets/question.h"

namespace carillon {

/// Silences a job, a group or everything.
class SilenceQuestion : public Question
{
    Q_OBJECT

public:
    /// What is offered first.
    struct Subject
    {
        QString group;
        std::optional<JobId> job;
        QString jobName;
    };

    SilenceQuestion(QWidget *parent, Connection &connection, Navigator &navigator, const Subject &subject);
};

} // namespace carillon
