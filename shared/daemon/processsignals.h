#pragma once

#include <QSocketNotifier>

namespace carillon {

/// Turns the process's signals into Qt's. One per process.
class ProcessSignals : public QObject
{
    Q_OBJECT

public:
    ProcessSignals();
    ~ProcessSignals() override;

signals:
    /// SIGTERM or SIGINT
    void stopRequested();
    /// SIGHUP
    void reloadRequested();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace carillon
