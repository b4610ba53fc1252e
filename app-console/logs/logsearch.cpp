#include "logsearch.h"

#include "background.h"

namespace carillon {

namespace {

constexpr qint64 sliceSize = qint64(2) << 20;
/// Within a line that fills a slice, so that a match on the border is found.
constexpr qint64 sliceOverlap = 4096;

} // namespace

void LogSearch::start(const QRegularExpression &pattern, LogEncoding encoding)
{
    m_work.reset();
    m_pattern = pattern;
    m_encoding = encoding;
    m_lines.clear();
    m_place.reset();
    m_seenUpTo = 0;
    m_isStopped = pattern.pattern().isEmpty() || !pattern.isValid();
    emit restarted();
    resume();
}

void LogSearch::stop()
{
    m_work.reset();
    m_isStopped = true;
    emit advanced();
}

void LogSearch::resume()
{
    if (m_work || m_isStopped || m_seenUpTo >= m_cache.end() || m_lines.size() >= mostMatches)
        return;
    m_work = std::make_unique<QObject>();
    inBackground(
        m_work.get(),
        [file = m_cache.file(), from = m_place.value_or(Place{m_cache.start(), m_cache.firstLine()}),
         end = m_cache.end(), pattern = m_pattern,
         encoding = m_encoding] { return searchSlice(*file, from, end, pattern, encoding); },
        [this](const Slice &slice) {
            m_work.reset();
            m_place = slice.next;
            m_seenUpTo = slice.seenUpTo;
            // A line that had not ended is searched again.
            for (const qint64 line : slice.lines) {
                if ((m_lines.empty() || line > m_lines.back()) && m_lines.size() < mostMatches)
                    m_lines.push_back(line);
            }
            resume();
            emit advanced();
        });
}

LogSearch::Slice LogSearch::searchSlice(LogFile &file, Place from, qint64 end, const QRegularExpression &pattern,
                                        LogEncoding encoding)
{
    const qint64 size = std::min(sliceSize, end - from.offset);
    QByteArray bytes = file.read(from.offset, size);
    const qint64 wholeLines = bytes.lastIndexOf('\n') + 1;
    const bool isLast = from.offset + size == end;
    if (!isLast && wholeLines > 0)
        bytes.truncate(wholeLines);
    Slice slice{
        {},
        {from.offset + (wholeLines > 0 || isLast ? wholeLines : size - sliceOverlap), from.line + bytes.count('\n')}};
    slice.seenUpTo = isLast ? end : slice.next.offset;

    const QString text = withoutEscapes(decodeLog(bytes, encoding));
    qint64 line = from.line;
    // The text is known to be sound, and checking it for each match would take time in the square of its length.
    for (qsizetype place = 0; place < text.size() && slice.lines.size() < mostMatches; ++line) {
        const qsizetype found = pattern
                                    .match(text, place, QRegularExpression::NormalMatch,
                                           QRegularExpression::DontCheckSubjectStringMatchOption)
                                    .capturedStart();
        if (found < 0 || (found == text.size() && text.endsWith(u'\n')))
            break;
        line += QStringView(text).sliced(place, found - place).count(u'\n');
        slice.lines.push_back(line);
        const qsizetype lineEnd = text.indexOf(u'\n', found);
        place = lineEnd < 0 ? text.size() : lineEnd + 1;
    }
    return slice;
}

std::optional<int> LogSearch::progress() const
{
    if (!m_work)
        return std::nullopt;
    return int(100 * std::max<qint64>(m_seenUpTo - m_cache.start(), 0)
               / std::max<qint64>(m_cache.end() - m_cache.start(), 1));
}

} // namespace carillon
