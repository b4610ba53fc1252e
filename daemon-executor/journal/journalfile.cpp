#include "journalfile.h"

#include "datafolder.h"

#include <unistd.h>

namespace carillon {

namespace {

constexpr qint64 smallestGrowthForSnapshot = qint64(32) << 20;

} // namespace

JournalFile::JournalFile(const QString &path, std::function<QByteArray()> snapshot)
    : m_snapshot(std::move(snapshot))
    , m_file(path)
{}

JournalFile::~JournalFile()
{
    if (m_needsSnapshot || !m_unwritten.isEmpty())
        m_worker.post([this, bytes = m_needsSnapshot ? m_snapshot() : m_unwritten] {
            std::ignore = store(bytes, m_needsSnapshot);
        });
}

Result<QByteArrayList> JournalFile::read() const
{
    QFile file(m_file.fileName());
    if (file.exists() && !file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Storage, file.fileName(), file.errorString()};
    QByteArrayList lines = (file.isOpen() ? file.readAll() : QByteArray()).split('\n');
    lines.removeLast();
    return lines;
}

Result<> JournalFile::startAfresh()
{
    return store(m_snapshot(), true);
}

void JournalFile::append(const QByteArray &line)
{
    m_unwritten.append(line).append('\n');
    scheduleWrite();
}

void JournalFile::sync(Callback<> done)
{
    m_waiting.push_back(std::move(done));
    scheduleWrite();
}

void JournalFile::scheduleWrite()
{
    if (!std::exchange(m_isBusy, true))
        QMetaObject::invokeMethod(this, &JournalFile::write, Qt::QueuedConnection);
}

void JournalFile::write()
{
    QByteArray bytes = std::exchange(m_unwritten, {});
    m_bytesSinceSnapshot += bytes.size();
    const bool replace =
        m_needsSnapshot || m_bytesSinceSnapshot > std::max(smallestGrowthForSnapshot, 2 * m_snapshotSize);
    if (replace) {
        bytes = m_snapshot();
        m_snapshotSize = bytes.size();
        m_bytesSinceSnapshot = 0;
    }
    m_worker.run([this, bytes, replace] { return store(bytes, replace); }, this,
                 [this, waiting = std::exchange(m_waiting, {})](const Result<> &stored) {
                     // After a failed write or sync, nothing is known about the end of the file.
                     m_needsSnapshot = !stored;
                     for (const Callback<> &done : waiting)
                         done(stored);
                     m_isBusy = false;
                     if (!m_unwritten.isEmpty() || !m_waiting.empty())
                         scheduleWrite();
                 });
}

Result<> JournalFile::store(const QByteArray &bytes, bool replace)
{
    if (replace) {
        m_file.close();
        return writePrivateFile(m_file.fileName(), bytes);
    }
    const bool isOpen =
        m_file.isOpen() || m_file.open(QIODevice::Append | QIODevice::Unbuffered | QIODevice::ExistingOnly);
    if (!isOpen || !writeAll(m_file, bytes))
        return Error{ErrorCode::Storage, m_file.fileName(), m_file.errorString()};
    if (fdatasync(m_file.handle()) != 0)
        return Error{ErrorCode::Storage, m_file.fileName(), qt_error_string(errno)};
    return {};
}

} // namespace carillon
