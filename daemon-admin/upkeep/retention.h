#pragma once

#include "routes.h"
#include "sweep.h"

#include <QTimer>

namespace carillon {

/// Drives the Sweep while this admin leads: finds a batch on a thread of its own, has the scheduler remove it between
/// fires, and rests.
class Retention : public QObject
{
public:
    Retention(const Services &services, const DatabaseAddress &address, std::optional<Duration> retention);

    void start();

private:
    void findBatch();
    void remove(const Sweep::Batch &batch);

    const Services &m_services;
    Sweep m_sweep; ///< The thread's while it has work.
    DatabaseThread m_thread;
    QTimer m_pause;
};

} // namespace carillon
