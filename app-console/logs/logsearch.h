#pragma once

#include "logline.h"

#include <QRegularExpression>

namespace carillon {

/// Finds the lines that match, a slice at a time off this thread, and goes on as the log grows.
class LogSearch : public QObject
{
    Q_OBJECT

public:
    static constexpr size_t mostMatches = 100'000;

    explicit LogSearch(const LogCache &cache) : m_cache(cache) {}

    /// An empty pattern ends the search.
    void start(const QRegularExpression &pattern, LogEncoding encoding);
    /// For when the log has grown at its end.
    void resume();
    /// Keeps what has been found.
    void stop();

    const QRegularExpression &pattern() const { return m_pattern; }
    /// In order
    const std::vector<qint64> &lines() const { return m_lines; }
    /// In percent. None if it is not searching.
    std::optional<int> progress() const;

signals:
    void restarted();
    void advanced();

private:
    /// How far the search has come.
    struct Place
    {
        qint64 offset = 0;
        qint64 line = 0;
    };

    struct Slice
    {
        std::vector<qint64> lines;
        Place next;
        qint64 seenUpTo = 0;
    };

    static Slice searchSlice(LogFile &file, Place from, qint64 end, const QRegularExpression &pattern,
                             LogEncoding encoding);

    const LogCache &m_cache;
    QRegularExpression m_pattern;
    LogEncoding m_encoding = LogEncoding::Utf8;
    std::vector<qint64> m_lines;
    std::optional<Place> m_place;
    qint64 m_seenUpTo = 0;
    bool m_isStopped = true;
    std::unique_ptr<QObject> m_work;
};

} // namespace carillon
