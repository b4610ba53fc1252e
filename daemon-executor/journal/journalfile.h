#pragma once

#include "result.h"
#include "workerthread.h"

#include <QFile>

namespace carillon {

/// A file of lines that is written on a thread of its own. Lines that come during one sync share the next.
class JournalFile : public QObject
{
public:
    /// `snapshot` gives lines that replace all earlier ones. It is used when the file has grown, and after a failure.
    JournalFile(const QString &path, std::function<QByteArray()> snapshot);
    /// Writes what is left.
    ~JournalFile() override;

    /// The whole lines. One that a crash cut short was never reported as written.
    Result<QByteArrayList> read() const;
    /// Replaces the file with a snapshot, and waits for that. For the start only.
    Result<> startAfresh();

    void append(const QByteArray &line);
    /// Calls `done` when all that has been appended is on disk.
    void sync(Callback<> done);

private:
    void scheduleWrite();
    void write();
    Result<> store(const QByteArray &bytes, bool replace);

    std::function<QByteArray()> m_snapshot;
    QFile m_file; ///< The worker's, once started.
    QByteArray m_unwritten;
    std::vector<Callback<>> m_waiting;
    qint64 m_bytesSinceSnapshot = 0;
    qint64 m_snapshotSize = 0;
    bool m_needsSnapshot = false;
    bool m_isBusy = false;
    WorkerThread m_worker{"journal"};
};

} // namespace carillon
