#pragma once

#include "connection/livevalue.h"
#include "listmodel.h"
#include "queries.h"

#include <ranges>

namespace carillon {

/// A list that the admin sorts and filters, loaded page by page as the view scrolls. A refresh loads only the pages
/// that are in use, and drops those after them, so its cost does not grow with how far the user has come.
template<class Item>
class PagedModel : public ListModel<Item>
{
public:
    using Source = std::function<void(const QString &cursor, int limit, const QObject *context, Callback<Page<Item>>)>;
    static constexpr int pageSize = 100;

    template<class... Arguments>
    explicit PagedModel(QWidget *view, Arguments &&...arguments)
        : ListModel<Item>(std::forward<Arguments>(arguments)...)
        , m_request(view, std::bind_front(&PagedModel::loadPagesInUse, this), std::bind_front(&PagedModel::show, this))
    {
        // The rows of the list before would pass for the answer.
        QObject::connect(&m_request, &LiveRequest::failed, this, [this] {
            if (m_request.isUnanswered())
                this->replaceFrom(0, {});
        });
    }

    LiveRequest &request() { return m_request; }
    bool hasMore() const { return !m_starts.back().isEnd; }

    /// Shows another list; with no source, none. The old rows stay until the new ones are there.
    void setSource(Source source)
    {
        m_source = std::move(source);
        m_starts = {{}};
        m_freshFrom = m_firstShown = m_lastInUse = 0;
        m_more.reset();
        m_request.reload();
    }

    void noteRowsInUse(int firstShown, int lastShown, int lastSelected) override
    {
        if (m_request.isLoading())
            return;
        m_firstShown = firstShown;
        m_lastInUse = std::max(lastShown, lastSelected);
        if (firstShown < m_freshFrom)
            m_request.refresh();
        if (lastShown + pageSize / 2 >= this->rowCount())
            loadMore();
    }

private:
    /// Where a page starts. The last entry is where the rows end.
    struct Start
    {
        int row = 0;
        QString cursor;
        bool isEnd = false;
    };

    /// Pages in a row. It replaces all from the page with the index `page`.
    struct Stretch
    {
        size_t page = 0;
        std::vector<Start> starts;
        std::vector<Item> items;
    };

    void loadPagesInUse(const QObject *context, const Callback<Stretch> &done)
    {
        m_more.reset();
        m_isRefreshing = true;
        size_t page = 0;
        while (page + 2 < m_starts.size() && m_starts[page + 1].row <= m_firstShown)
            ++page;
        extend({page, {m_starts[page]}}, context, [this, done](Result<Stretch> stretch) {
            m_isRefreshing = false;
            if (stretch)
                m_freshFrom = stretch->starts.front().row;
            done(std::move(stretch));
        });
    }

    void loadMore()
    {
        if (m_more || m_isRefreshing || !hasMore() || m_starts.size() < 2)
            return;
        m_more = std::make_unique<QObject>();
        extend({m_starts.size() - 1, {m_starts.back()}}, m_more.get(), [this](Result<Stretch> stretch) {
            m_more.release()->deleteLater();
            if (stretch)
                show(std::move(*stretch));
            else
                emit m_request.failed(stretch.error());
        });
    }

    /// Adds pages until they reach past the rows in use.
    void extend(Stretch stretch, const QObject *context, const Callback<Stretch> &done)
    {
        if (!m_source) {
            done(Stretch{0, {{}, {.isEnd = true}}});
            return;
        }
        const QString cursor = stretch.starts.back().cursor;
        m_source(cursor, pageSize, context,
                 [this, stretch = std::move(stretch), context, done](Result<Page<Item>> page) mutable {
                     if (!page) {
                         done(page.error());
                         return;
                     }
                     stretch.items.append_range(std::views::as_rvalue(page->items));
                     const int end = stretch.starts.front().row + int(stretch.items.size());
                     stretch.starts.push_back({end, page->next, page->next.isEmpty()});
                     if (page->next.isEmpty() || end > m_lastInUse + pageSize / 2)
                         done(std::move(stretch));
                     else
                         extend(std::move(stretch), context, done);
                 });
    }

    void show(Stretch stretch)
    {
        m_starts.resize(stretch.page);
        m_starts.append_range(stretch.starts);
        this->replaceFrom(std::min(stretch.starts.front().row, this->rowCount()), std::move(stretch.items));
    }

    Source m_source;
    std::vector<Start> m_starts{{}};
    int m_firstShown = 0;
    int m_lastInUse = 0;
    int m_freshFrom = 0; ///< The rows before it were left out of the last refresh.
    bool m_isRefreshing = false;
    std::unique_ptr<QObject> m_more;
    LiveValue<Stretch> m_request;
};

/// The source of a list that one call of the API gives, for a query with a cursor and a limit.
template<class Api, class Query, class Item>
PagedModel<Item>::Source pagesOf(Api &api, void (Api::*call)(const Query &, const QObject *, Callback<Page<Item>>),
                                 Query query)
{
    return [&api, call, query](const QString &cursor, int limit, const QObject *context,
                               const Callback<Page<Item>> &done) mutable {
        query.cursor = cursor;
        query.limit = limit;
        (api.*call)(query, context, done);
    };
}

} // namespace carillon
