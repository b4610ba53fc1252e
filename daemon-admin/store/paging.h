#pragma once

#include "queries.h"

namespace carillon {

/// The limit of a query as an error if it is out of range, and else the number of rows to fetch:
/// one more, which shows whether another page follows.
inline Result<int> rowsToFetch(int limit)
{
    if (limit < 1 || limit > largestPage)
        return Error{ErrorCode::Invalid, "limit", u"must be from 1 to %1"_s.arg(largestPage)};
    return limit + 1;
}

inline Error unknownCursor()
{
    return {ErrorCode::Invalid, "cursor", "is not one that a page gave"};
}

/// For pages that run from high numbers to low: the number below which this one starts.
inline Result<qint64> numberBelow(const QString &cursor)
{
    constexpr qint64 highest = std::numeric_limits<qint64>::max();
    const Result<qint64> number = cursor.isEmpty() ? highest : parseInteger(cursor, 1, highest);
    return number ? number : unknownCursor();
}

template<class T, class CursorOf>
Page<T> toPage(std::vector<T> rows, int limit, CursorOf cursorOf)
{
    const bool hasMore = std::ssize(rows) > limit;
    if (hasMore)
        rows.resize(limit);
    const QString next = hasMore ? cursorOf(rows.back()) : QString();
    return {std::move(rows), next};
}

} // namespace carillon
