#pragma once

#include "connection/connection.h"
#include "views/navigator.h"
#include "widgets/question.h"

namespace carillon {

/// Counts the runs that a clean-up would remove, and then removes them. Cancel stops it midway.
class CleanUpQuestion : public Question
{
    Q_OBJECT

public:
    /// With a run, its job is offered as the scope.
    CleanUpQuestion(QWidget *parent, const ViewContext &context, const std::optional<Run> &example);

private:
    void count();

    Connection &m_connection;
    std::vector<CleanUp> m_scopes{{}};
    QComboBox *m_scope;
    QComboBox *m_rule;
    Label *m_count;
    CleanUp m_counted;
    std::unique_ptr<QObject> m_counting;
};

} // namespace carillon
