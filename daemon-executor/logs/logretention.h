#pragma once

#include "logfolder.h"

#include <QSet>

namespace carillon {

struct LogLimits
{
    qint64 perRun = 0;
    qint64 total = 0;
    Duration age{};
};

/// Deletes logs that are too old, and the oldest while all together are too large. It blocks.
class LogRetention
{
public:
    LogRetention(const LogFolder &folder, const LogLimits &limits) : m_folder(folder), m_limits(limits) {}

    /// Spares the files that are `inUse`. Only `changedHours` are measured again, so a sweep costs little however many
    /// logs there are.
    void sweep(Instant now, const QSet<QString> &inUse, const QSet<QString> &changedHours);

private:
    const LogFolder &m_folder;
    LogLimits m_limits;
    std::map<QString, qint64> m_sizeByHour;
};

} // namespace carillon
