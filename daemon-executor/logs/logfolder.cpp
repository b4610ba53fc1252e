#include "logfolder.h"

#include "datafolder.h"

#include <QDateTime>
#include <QDir>

namespace carillon {

namespace {

constexpr size_t mostBookmarks = 100;
constexpr qint64 longestLine = qint64(256) * 1024;

/// Reads one line. Of a huge one it gives the start and a mark.
QByteArray takeLine(QFile &file)
{
    QByteArray line = file.readLine(longestLine);
    if (line.endsWith('\n') || file.atEnd())
        return line;
    QByteArray rest;
    while (!rest.endsWith('\n') && !file.atEnd())
        rest = file.readLine(longestLine);
    return line + " [carillon: the line is cut here]" + (rest.endsWith('\n') ? "\n" : "");
}

} // namespace

QString LogFolder::hourOf(Instant sentAt) const
{
    return m_path + u'/' + formatInstant(sentAt).section(u':', 0, 0);
}

QString LogFolder::fileOf(const RunKey &run) const
{
    return u"%1/%2-%3.log"_s.arg(hourOf(run.sentAt.instant), run.id.text(),
                                 QString::number(toEpochMs(run.sentAt.instant)));
}

Instant LogFolder::timeOf(const QString &fileName)
{
    return fromEpochMs(fileName.section(u'-', -1).section(u'.', 0, 0).toLongLong());
}

Instant LogFolder::expiredUntil() const
{
    QFile file(m_path + "/expired-until");
    return fromEpochMs(file.open(QIODevice::ReadOnly) ? file.readAll().toLongLong() : 0);
}

Result<> LogFolder::setExpiredUntil(Instant time) const
{
    return writePrivateFile(m_path + "/expired-until", QByteArray::number(toEpochMs(time)));
}

Result<LogChunk> LogFolder::readBytes(const RunKey &run, const LogQuery &range) const
{
    QFile file(fileOf(run));
    if (!file.exists())
        return LogChunk{.offset = range.startIn(0)};
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Error{ErrorCode::Storage, {}, "cannot read the log: " + file.errorString()};

    LogChunk chunk{.size = file.size()};
    chunk.offset = range.startIn(chunk.size);
    const qint64 length = std::min({range.limit, LogQuery::largestChunk, chunk.size - chunk.offset});
    if (length > 0 && file.seek(chunk.offset))
        chunk.bytes = file.read(length);
    return chunk;
}

/// A stock admin stores the time to the second, so what it asks with may be rounded either way.
QString LogFolder::findFile(const RunKey &run) const
{
    if (QString exact = fileOf(run); QFile::exists(exact))
        return exact;
    for (const Duration error : {-1000ms, 1000ms}) {
        const QDir hour(hourOf(run.sentAt.instant + error));
        if (const QStringList names = hour.entryList({run.id.text() + "-*.log"}, QDir::Files); !names.isEmpty())
            return hour.filePath(names.last());
    }
    return {};
}

LogLines LogFolder::readLines(const RunKey &run, int firstLine, bool isActive)
{
    LogLines lines{firstLine, firstLine - 1, {}, !isActive};
    QFile file(findFile(run));
    if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly))
        return lines;

    if (m_bookmarks.size() > mostBookmarks)
        m_bookmarks.clear();
    Bookmark &next = m_bookmarks[file.fileName()];
    if (next.line > firstLine)
        next = {};
    file.seek(next.offset);

    QByteArray text;
    while (!file.atEnd() && text.size() < LogQuery::largestChunk) {
        const QByteArray line = takeLine(file);
        if (line.isEmpty() || (isActive && !line.endsWith('\n')))
            break;
        if (next.line >= firstLine) {
            text += line.endsWith('\n') ? line : line + '\n';
            lines.lastLine = next.line;
        }
        next = {next.line + 1, file.pos()};
    }
    lines.text = QString::fromUtf8(text);
    lines.isEnd = !isActive && file.atEnd();
    return lines;
}

} // namespace carillon
