#pragma once

#include "result.h"

#include <vector>

namespace carillon {

/// Ids as sorted ranges, written "1-1000,1005". A batch of consecutive runs takes a few bytes.
class IdSet
{
public:
    struct Range
    {
        qint64 first = 0;
        qint64 last = 0;
        bool operator==(const Range &) const = default;
    };

    IdSet() = default;
    /// In any order, and overlapping or not.
    explicit IdSet(std::vector<Range> ranges);
    static IdSet of(const std::vector<qint64> &ids);
    static Result<IdSet> parse(const QString &text);

    void unite(const IdSet &other);
    bool contains(qint64 id) const;
    bool isEmpty() const { return m_ranges.empty(); }
    const std::vector<Range> &ranges() const { return m_ranges; }
    /// The same ids in parts of at most this many ranges, for where the length of a text is limited.
    std::vector<IdSet> split(size_t rangesPerPart) const;
    QString text() const;

    bool operator==(const IdSet &) const = default;

private:
    std::vector<Range> m_ranges;
};

} // namespace carillon
