#pragma once

#include "logrequest.h"

#include <map>

namespace carillon {

/// The log files: one for each run that has had output, in a folder for each hour. Its reads block.
class LogFolder
{
public:
    explicit LogFolder(const QString &path) : m_path(path) {}

    const QString &path() const { return m_path; }
    QString hourOf(Instant sentAt) const;
    QString fileOf(const RunKey &run) const;
    /// When the run of a file was sent.
    static Instant timeOf(const QString &fileName);

    /// Logs of runs sent up to this time may have been deleted.
    Instant expiredUntil() const;
    Result<> setExpiredUntil(Instant time) const;

    Result<LogChunk> readBytes(const RunKey &run, const LogQuery &range) const;
    /// For stock admins. Gives up to about 1 MiB, and leaves out an unfinished last line while the run is going.
    LogLines readLines(const RunKey &run, int firstLine, bool isActive);

private:
    QString findFile(const RunKey &run) const;

    struct Bookmark
    {
        int line = 1;
        qint64 offset = 0;
    };

    QString m_path;
    std::map<QString, Bookmark>
        m_bookmarks; ///< Where recent line reads ended, so that a poll need not count from the top.
};

} // namespace carillon
