#pragma once

#include "adminlink.h"
#include "runqueue.h"

namespace carillon {

/// Tells an admin about runs: each result until it has been taken, and starts and progress as well as it can.
class Reporter : public QObject
{
    Q_OBJECT

public:
    Reporter(AdminLink &admins, Journal &journal, const RunQueue &queue);

signals:
    void allReported();

private:
    void scheduleResults();
    void sendResults();
    void sendStatuses();

    AdminLink &m_admins;
    Journal &m_journal;
    const RunQueue &m_queue;
    QTimer m_resultTimer;
    bool m_isSending = false;
    QTimer m_statusTimer;
    std::set<RunKey> m_changedRuns;
};

} // namespace carillon
