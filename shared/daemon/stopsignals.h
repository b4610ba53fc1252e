#pragma once

#include <QSocketNotifier>

namespace carillon {

/// Turns SIGTERM and SIGINT into a Qt signal. One per process.
class StopSignals : public QObject
{
    Q_OBJECT

public:
    StopSignals();
    ~StopSignals() override;

signals:
    void received();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace carillon
