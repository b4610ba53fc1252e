#pragma once

#include "accounting.h"
#include "gatekeeper.h"
#include "throttle.h"
#include "workerthread.h"

namespace carillon {

/// Checks and hashes passwords, one at a time on a thread of its own, since each takes 64 MiB and tens of milliseconds.
class Passwords : public QObject
{
public:
    Passwords(const Gatekeeper &gatekeeper, const Clock &clock) : m_gatekeeper(gatekeeper), m_throttle(clock) {}

    /// Gives the user as it was when the check began. A wrong name and a wrong password look and take the same.
    void check(const QString &name, const QString &password, const QString &address, Callback<CheckedUser> done);
    /// Of a new password, if it is good enough. No password gives an empty hash.
    void hash(const std::optional<QString> &password, Callback<QString> done);

private:
    const Gatekeeper &m_gatekeeper;
    Throttle m_throttle;
    WorkerThread m_worker{"passwords"};
};

} // namespace carillon
