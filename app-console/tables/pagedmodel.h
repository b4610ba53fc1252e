#pragma once

#include "queries.h"

#include <QAbstractTableModel>
#include <QSet>
#include <QTimer>

namespace carillon {

/// The signals of PagedModel, which as a template cannot have any.
class PagedModelBase : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Until the first answer to the present question.
    bool isLoading() const { return m_isLoading; }

signals:
    void loaded();
    void failed(const carillon::Error &error);

protected:
    /// For a column whose text depends on the present time.
    void repaintEverySecond(int column)
    {
        auto *ticker = new QTimer(this);
        connect(ticker, &QTimer::timeout, this, [this, column] {
            if (rowCount() > 0)
                emit dataChanged(index(0, column), index(rowCount() - 1, column));
        });
        ticker->start(1s);
    }

    bool m_isLoading = false;
};

/// The first pages of a list that the admin sorts and filters. More load as the view scrolls. A refresh lands as row
/// changes keyed by id, so the selection and the scroll position survive it.
template<class Item>
class PagedModel : public PagedModelBase
{
public:
    using Fetch = std::function<void(const QString &cursor, int limit, const QObject *context, Callback<Page<Item>>)>;

    PagedModel()
    {
        m_refreshTimer.setSingleShot(true);
        connect(&m_refreshTimer, &QTimer::timeout, this, [this] { load({}, {}, std::max(rowCount(), pageSize)); });
    }

    /// Shows another list; none if `fetch` is empty. The old rows stay until the new ones are there.
    void setSource(Fetch fetch)
    {
        m_fetch = std::move(fetch);
        m_request.reset();
        m_isLoading = bool(m_fetch);
        if (m_fetch)
            load({}, {}, pageSize);
        else
            show({});
    }

    /// Many calls in a row make one request.
    void refresh()
    {
        if (m_request)
            m_isStale = true;
        else if (!m_refreshTimer.isActive())
            m_refreshTimer.start(refreshDelay);
    }

    const Item &at(int row) const { return m_items[row]; }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_items.size()); }
    bool canFetchMore(const QModelIndex &parent) const override
    {
        return !parent.isValid() && !m_request && !m_next.isEmpty();
    }

    void fetchMore(const QModelIndex &parent) override
    {
        if (canFetchMore(parent))
            load(m_items, m_next, rowCount() + pageSize);
    }

private:
    static constexpr int pageSize = 200;
    static constexpr Duration refreshDelay = 150ms;

    void load(std::vector<Item> gathered, const QString &cursor, int wanted)
    {
        if (!m_fetch)
            return;
        // Deleting the context of an earlier request drops its answer.
        m_request = std::make_unique<QObject>();
        const int limit = std::min(wanted - int(gathered.size()), largestPage);
        m_fetch(cursor, limit, m_request.get(),
                [this, gathered = std::move(gathered), wanted](Result<Page<Item>> page) mutable {
                    m_request.reset();
                    if (!page) {
                        m_isLoading = false;
                        emit failed(page.error());
                        return;
                    }
                    std::ranges::move(page->items, std::back_inserter(gathered));
                    if (!page->next.isEmpty() && std::ssize(gathered) < wanted)
                        load(std::move(gathered), page->next, wanted);
                    else
                        show({std::move(gathered), page->next});
                });
    }

    void show(const Page<Item> &page)
    {
        m_next.clear();
        removeRowsNotIn(page.items);
        for (int row = 0; row < std::ssize(page.items);)
            row = takeFrom(page.items, row);
        m_next = page.next;
        m_isLoading = false;
        if (std::exchange(m_isStale, false))
            refresh();
        emit loaded();
    }

    /// Leaves the rows that are among the items, in the items' order.
    void removeRowsNotIn(const std::vector<Item> &items)
    {
        QHash<qint64, qsizetype> places;
        for (qsizetype place = 0; place < std::ssize(items); ++place)
            places.insert(items[place].id.value, place);
        qsizetype bound = std::ssize(items);
        const auto stays = [&](int row) { return places.value(m_items[row].id.value, bound) < bound; };
        for (int last = rowCount() - 1; last >= 0; --last) {
            if (stays(last)) {
                bound = places.value(m_items[last].id.value);
                continue;
            }
            int first = last;
            while (first > 0 && !stays(first - 1))
                --first;
            beginRemoveRows({}, first, last);
            m_items.erase(m_items.begin() + first, m_items.begin() + last + 1);
            endRemoveRows();
            last = first;
        }
    }

    /// Updates this row, or inserts the items that belong before it. Returns the next row to look at.
    int takeFrom(const std::vector<Item> &items, int row)
    {
        const auto first = items.begin() + row;
        const auto known =
            row < rowCount() ? std::ranges::find(first, items.end(), m_items[row].id, &Item::id) : items.end();
        if (known != first) {
            beginInsertRows({}, row, row + int(known - first) - 1);
            m_items.insert(m_items.begin() + row, first, known);
            endInsertRows();
            return row + int(known - first);
        }
        if (m_items[row] != *first) {
            m_items[row] = *first;
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
        }
        return row + 1;
    }

    Fetch m_fetch;
    std::vector<Item> m_items;
    QString m_next;
    std::unique_ptr<QObject> m_request;
    QTimer m_refreshTimer;
    bool m_isStale = false;
};

} // namespace carillon
