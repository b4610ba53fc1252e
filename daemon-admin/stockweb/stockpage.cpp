#include "stockpage.h"

namespace carillon {

namespace {

struct OlderPage
{
    qint64 total = 0;
    JsonText rows;
};

struct NewerPage
{
    int offset = 0;
    int pageSize = 0;
    qint64 total = 0;
    JsonText rows;
};

struct NewerReply
{
    NewerPage page;
    int code = wireSuccess;
    bool isSuccess = true;
};

} // namespace

template<>
constexpr auto jsonFields<OlderPage> =
    std::tuple{field("recordsTotal", &OlderPage::total), field("recordsFiltered", &OlderPage::total),
               field("data", &OlderPage::rows)};

template<>
constexpr auto jsonFields<NewerPage> =
    std::tuple{field("offset", &NewerPage::offset), field("pagesize", &NewerPage::pageSize),
               field("total", &NewerPage::total), field("data", &NewerPage::rows)};

template<>
constexpr auto jsonFields<NewerReply> = std::tuple{
    field("code", &NewerReply::code), field("success", &NewerReply::isSuccess), field("data", &NewerReply::page)};

Result<int> StockPaging::rowsOf(qint64 total) const
{
    const qint64 rows = std::max<qint64>(std::min<qint64>(pageSize.value_or(length), total - first()), 0);
    if (rows > mostRows)
        return Error{ErrorCode::Invalid, pageSize ? u"pagesize"_s : u"length"_s,
                     u"a page has at most %1 rows"_s.arg(mostRows)};
    return int(rows);
}

HttpResponse stockPageOf(const StockPaging &paging, qint64 total, const QByteArray &rows)
{
    if (paging.offset || paging.pageSize)
        return HttpResponse::json(
            toJson(NewerReply{{paging.first(), paging.pageSize.value_or(paging.length), total, {rows}}}));
    return HttpResponse::json(toJson(OlderPage{total, {rows}}));
}

} // namespace carillon
