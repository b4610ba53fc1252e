#include "logcache.h"

#include <QDir>
#include <QStandardPaths>
#include <QThreadPool>

#include <ranges>

namespace carillon {

namespace {

constexpr qint64 pieceSize = qint64(64) * 1024;

} // namespace

// Not in the temporary folder, which is often memory.
LogFile::LogFile() : m_file(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/log-XXXXXX") {}

Result<> LogFile::write(qint64 offset, const QByteArray &bytes)
{
    const std::scoped_lock lock(m_mutex);
    const QString folder = QFileInfo(m_file.fileTemplate()).path();
    const bool isOpen = m_file.isOpen() || (QDir().mkpath(folder) && m_file.open());
    if (isOpen && m_file.seek(offset) && m_file.write(bytes) == bytes.size() && m_file.flush())
        return {};
    return Error{ErrorCode::Storage, folder, m_file.errorString()};
}

QByteArray LogFile::read(qint64 offset, qint64 size)
{
    const std::scoped_lock lock(m_mutex);
    return size > 0 && m_file.seek(offset) ? m_file.read(size) : QByteArray();
}

LogCache::~LogCache()
{
    // Freeing a large file takes a while.
    QThreadPool::globalInstance()->start([file = std::move(m_file)] {});
}

Result<std::vector<LogCache::Piece>> LogCache::store(LogFile &file, qint64 offset, const QByteArray &bytes)
{
    if (const Result<> written = file.write(offset, bytes); !written)
        return written.error();
    std::vector<Piece> pieces;
    for (qint64 place = 0; place < bytes.size(); place += pieceSize) {
        const QByteArrayView part =
            QByteArrayView(bytes).sliced(place, std::min<qint64>(pieceSize, bytes.size() - place));
        pieces.push_back({offset + place, part.size(), std::ranges::count(part, '\n')});
    }
    return pieces;
}

void LogCache::add(const std::vector<Piece> &pieces)
{
    if (!isEmpty() && !pieces.empty() && pieces.front().offset < start()) {
        for (Piece piece : pieces | std::views::reverse) {
            Q_ASSERT(piece.offset + piece.size == start());
            piece.firstBreak = firstLine() - piece.breaks;
            m_pieces.push_front(piece);
        }
        return;
    }
    for (Piece piece : pieces) {
        Q_ASSERT(isEmpty() || piece.offset == end());
        piece.firstBreak = endBreak();
        if (isEmpty() || m_pieces.back().size + piece.size > pieceSize) {
            m_pieces.push_back(piece);
        } else {
            m_pieces.back().size += piece.size;
            m_pieces.back().breaks += piece.breaks;
        }
    }
    m_endsInBreak = isEmpty() || m_file->read(end() - 1, 1) == "\n";
}

qint64 LogCache::endLine() const
{
    return endBreak() + (m_endsInBreak ? 0 : 1);
}

LogCache::Span LogCache::spanOf(qint64 line) const
{
    return {line <= firstLine() ? start() : offsetOfBreak(line - 1) + 1,
            line >= endBreak() ? end() : offsetOfBreak(line)};
}

qint64 LogCache::offsetOfBreak(qint64 id) const
{
    const Piece &piece = *std::ranges::partition_point(
        m_pieces, [id](const Piece &each) { return each.firstBreak + each.breaks <= id; });
    if (piece.offset != m_scanned.offset || piece.size != m_scanned.size) {
        m_scanned = piece;
        m_scannedBreaks.clear();
        const QByteArray bytes = m_file->read(piece.offset, piece.size);
        for (qsizetype place = bytes.indexOf('\n'); place >= 0; place = bytes.indexOf('\n', place + 1))
            m_scannedBreaks.push_back(piece.offset + place);
        // Only a failing disk gives back less than it was given.
        m_scannedBreaks.resize(piece.breaks, piece.offset + piece.size - 1);
    }
    return m_scannedBreaks[id - piece.firstBreak];
}

} // namespace carillon
