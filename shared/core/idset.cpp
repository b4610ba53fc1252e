#include "idset.h"

#include <algorithm>

namespace carillon {

IdSet::IdSet(std::vector<Range> ranges)
{
    std::ranges::sort(ranges, {}, &Range::first);
    for (const Range &range : ranges) {
        if (!m_ranges.empty() && range.first - 1 <= m_ranges.back().last)
            m_ranges.back().last = std::max(m_ranges.back().last, range.last);
        else
            m_ranges.push_back(range);
    }
}

IdSet IdSet::of(const std::vector<qint64> &ids)
{
    std::vector<Range> ranges;
    ranges.reserve(ids.size());
    for (const qint64 id : ids)
        ranges.push_back({id, id});
    return IdSet(std::move(ranges));
}

Result<IdSet> IdSet::parse(const QString &text)
{
    std::vector<Range> ranges;
    for (const QStringView part : QStringView(text).tokenize(u',', Qt::SkipEmptyParts)) {
        const qsizetype dash = part.indexOf(u'-');
        const Range range{(dash < 0 ? part : part.first(dash)).toLongLong(), part.sliced(dash + 1).toLongLong()};
        if (range.first < 1 || range.last < range.first)
            return Error::invalid("expected ids and ranges of ids, such as 1-20,31");
        ranges.push_back(range);
    }
    return IdSet(std::move(ranges));
}

void IdSet::unite(const IdSet &other)
{
    std::vector<Range> both = m_ranges;
    both.append_range(other.m_ranges);
    *this = IdSet(std::move(both));
}

bool IdSet::contains(qint64 id) const
{
    const auto range = std::ranges::lower_bound(m_ranges, id, {}, &Range::last);
    return range != m_ranges.end() && range->first <= id;
}

std::vector<IdSet> IdSet::split(size_t rangesPerPart) const
{
    std::vector<IdSet> parts;
    for (const Range &range : m_ranges) {
        if (parts.empty() || parts.back().m_ranges.size() == rangesPerPart)
            parts.emplace_back();
        parts.back().m_ranges.push_back(range);
    }
    return parts;
}

QString IdSet::text() const
{
    QStringList parts;
    for (const auto &[first, last] : m_ranges)
        parts.append(first == last ? QString::number(first) : QString::number(first) + u'-' + QString::number(last));
    return parts.join(u',');
}

} // namespace carillon
