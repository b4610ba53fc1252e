#pragma once

#include "result.h"

#include <QTemporaryFile>

#include <deque>
#include <mutex>

namespace carillon {

/// Bytes of a log on disk, each at its own offset. For any thread. The file has no name, so a crash leaves nothing.
class LogFile
{
public:
    LogFile();

    Result<> write(qint64 offset, const QByteArray &bytes);
    QByteArray read(qint64 offset, qint64 size);

private:
    std::mutex m_mutex;
    QTemporaryFile m_file;
};

/// One unbroken stretch of a log, which can grow at both ends, and an index of its lines that takes a few bytes for
/// each 64 KiB. A line keeps its id when earlier ones arrive, so ids can be negative.
class LogCache
{
public:
    struct Piece
    {
        qint64 offset = 0;
        qint64 size = 0;
        qint64 breaks = 0;
        qint64 firstBreak = 0; ///< A line feed has the id of the line that it ends.
    };

    struct Span
    {
        qint64 start = 0;
        qint64 end = 0; ///< Before the line feed
    };

    LogCache() = default;
    ~LogCache();
    Q_DISABLE_COPY_MOVE(LogCache)

    /// The slow half of adding bytes, for any thread.
    static Result<std::vector<Piece>> store(LogFile &file, qint64 offset, const QByteArray &bytes);
    /// They have to border on what is there.
    void add(const std::vector<Piece> &pieces);

    const std::shared_ptr<LogFile> &file() const { return m_file; }
    bool isEmpty() const { return m_pieces.empty(); }
    qint64 start() const { return isEmpty() ? 0 : m_pieces.front().offset; }
    qint64 end() const { return isEmpty() ? 0 : m_pieces.back().offset + m_pieces.back().size; }

    qint64 firstLine() const { return isEmpty() ? 0 : m_pieces.front().firstBreak; }
    /// One past the last line.
    qint64 endLine() const;
    /// From 1. None while the start of the log is not here.
    std::optional<qint64> numberOf(qint64 line) const
    {
        return start() == 0 ? std::optional(line - firstLine() + 1) : std::nullopt;
    }
    Span spanOf(qint64 line) const;

private:
    qint64 endBreak() const { return isEmpty() ? 0 : m_pieces.back().firstBreak + m_pieces.back().breaks; }
    qint64 offsetOfBreak(qint64 id) const;

    std::shared_ptr<LogFile> m_file = std::make_shared<LogFile>();
    std::deque<Piece> m_pieces;
    bool m_endsInBreak = true;
    // The line feeds of the piece that was last looked into.
    mutable Piece m_scanned;
    mutable std::vector<qint64> m_scannedBreaks;
};

} // namespace carillon
