#include "logretention.h"

#include <QDateTime>
#include <QDir>
#include <QLoggingCategory>

namespace carillon {

namespace {

Q_LOGGING_CATEGORY(retentionLog, "carillon.logs", QtInfoMsg)

/// Oldest first
QFileInfoList logsIn(const QString &hour)
{
    return QDir(hour).entryInfoList({"*.log"}, QDir::Files, QDir::Time | QDir::Reversed);
}

/// A small file takes a whole block.
qint64 sizeOnDisk(const QFileInfo &log)
{
    constexpr qint64 block = 4096;
    return (log.size() + block - 1) / block * block;
}

} // namespace

void LogRetention::sweep(Instant now, const QSet<QString> &inUse, const QSet<QString> &changedHours)
{
    const std::map<QString, qint64> measured = std::exchange(m_sizeByHour, {});
    qint64 total = 0;
    for (const QFileInfo &folder : QDir(m_folder.path()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString hour = folder.filePath();
        qint64 &size = m_sizeByHour[hour];
        if (measured.contains(hour) && !changedHours.contains(hour)) {
            size = measured.at(hour);
        } else {
            for (const QFileInfo &log : logsIn(hour))
                size += sizeOnDisk(log);
        }
        total += size;
    }

    const Instant oldest = now - m_limits.age;
    std::optional<Instant> newestDeleted;
    for (auto &[hour, size] : m_sizeByHour) {
        if (total <= m_limits.total && hour > m_folder.hourOf(oldest))
            break;
        for (const QFileInfo &log : logsIn(hour)) {
            const bool isOld = fromEpochMs(log.lastModified().toMSecsSinceEpoch()) < oldest;
            const qint64 freed = sizeOnDisk(log);
            if ((isOld || total > m_limits.total) && !inUse.contains(log.filePath()) && QFile::remove(log.filePath())) {
                total -= freed;
                size -= freed;
                newestDeleted = std::max(newestDeleted.value_or(Instant()), LogFolder::timeOf(log.fileName()));
            }
        }
        // A run may be about to make its file in a folder that has just been used.
        if (size <= 0 && !changedHours.contains(hour) && hour < m_folder.hourOf(now - 1h))
            QDir().rmdir(hour);
    }

    if (newestDeleted && *newestDeleted > m_folder.expiredUntil()) {
        if (const Result<> noted = m_folder.setExpiredUntil(*newestDeleted); !noted)
            qCWarning(retentionLog).noquote() << noted.error().text();
    }
}

} // namespace carillon
