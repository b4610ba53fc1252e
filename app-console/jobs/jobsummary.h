#pragma once

#include "connection/connection.h"
#include "views/navigator.h"
#include "widgets/facts.h"

namespace carillon {

/// How a job is doing, in a sentence, and how it is set up.
class JobSummary : public QWidget
{
    Q_OBJECT

public:
    explicit JobSummary(const ViewContext &context);

    void setJob(const Job &job);

private:
    void showFacts();
    void showVerdict();

    Connection &m_connection;
    Job m_job;
    std::optional<Run> m_lastRun;
    Label *m_verdict = heading()->eliding();
    QPushButton *m_openLog;
    Facts *m_what = new Facts;
    Facts *m_when = new Facts;
    LiveValue<Page<Run>> m_lastRunRequest;
};

} // namespace carillon
