#pragma once

#include "stockcall.h"

namespace carillon {

/// Which rows of a list are wanted. The names of the fields also say which generation is asking.
struct StockPaging
{
    static constexpr int mostRows = 10'000;

    int start = 0;
    int length = 10;
    std::optional<int> offset;
    std::optional<int> pageSize;

    int first() const { return std::max(offset.value_or(start), 0); }
    /// How many rows the page has, of a list of `total`. Scripts ask for huge pages to get all, so only a page that
    /// really has too many is refused.
    Result<int> rowsOf(qint64 total) const;
};

template<>
inline constexpr auto jsonFields<StockPaging> =
    std::tuple{field("start", &StockPaging::start), field("length", &StockPaging::length),
               field("offset", &StockPaging::offset), field("pagesize", &StockPaging::pageSize)};

/// `rows` is a JSON list.
HttpResponse stockPageOf(const StockPaging &paging, qint64 total, const QByteArray &rows);

} // namespace carillon
