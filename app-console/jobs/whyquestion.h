#pragma once

#pragma once

#include "connection/connection.h"
#include "widgets/question.h"

namespace carillon {

/// Says what became of a job's due time, as that is typed.
class WhyQuestion : public Question
{
    Q_OBJECT

public:
    WhyQuestion(QWidget *parent, Connection &connection, const Job &job);

private:
    void fetch(const QObject *guard, const Callback<Explanation> &done) const;
    void showAnswer(const Explanation &explanation);

    Connection &m_connection;
    Job m_job;
    QLineEdit *m_time;
    Label *m_answer = nullptr;
    LiveValue<Explanation> m_request;
};

} // namespace carillon
