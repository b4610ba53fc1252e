#pragma once

#include "tablemodel.h"

#include <QHash>

namespace carillon {

template<class Item>
struct Column
{
    ColumnLook look;
    std::function<Cell(const Item &)> cellOf;
};

/// A list of values. A new list lands as row changes by key, so the selection survives it, also where rows move.
template<class Item>
class ListModel : public TableModel
{
public:
    using Columns = std::vector<Column<Item>>;
    using KeyOf = std::function<QString(const Item &)>;

    ListModel(Columns columns, KeyOf keyOf) : m_columns(std::move(columns)), m_keyOf(std::move(keyOf)) {}
    explicit ListModel(Columns columns) : ListModel(std::move(columns), [](const Item &item) { return item.id.text(); })
    {}

    const std::vector<Item> &items() const { return m_items; }
    const Item &at(int row) const { return m_items[row]; }
    std::vector<Item> at(const QList<int> &rows) const
    {
        std::vector<Item> some;
        for (const int row : rows)
            some.push_back(m_items[row]);
        return some;
    }

    void setColumns(Columns columns)
    {
        beginResetModel();
        m_columns = std::move(columns);
        endResetModel();
    }

    void setItems(std::vector<Item> items) { replaceFrom(0, std::move(items)); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_items.size()); }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }
    Cell cell(int row, int column) const override { return m_columns[column].cellOf(m_items[row]); }
    const ColumnLook &look(int column) const override { return m_columns[column].look; }

protected:
    /// Leaves the rows before `first`, and takes no item that is among them.
    void replaceFrom(int first, std::vector<Item> items)
    {
        emit aboutToUpdate();
        QHash<QString, int> rowsToBe;
        for (int row = 0; row < first; ++row)
            rowsToBe.insert(m_keyOf(m_items[row]), row);
        std::erase_if(items, [&](const Item &item) {
            const QString key = m_keyOf(item);
            const bool isKnown = rowsToBe.contains(key);
            if (!isKnown)
                rowsToBe.insert(key, int(rowsToBe.size()));
            return isKnown;
        });

        // The row that each one from `first` on moves to.
        std::vector<int> moves;
        for (int row = first; row < rowCount(); ++row)
            moves.push_back(rowsToBe.value(m_keyOf(m_items[row]), -1));
        removeThoseThatGo(first, moves);
        appendNewcomers(first, items, moves);
        rearrange(first, std::move(items), moves);
        emit updated();
    }

private:
    void removeThoseThatGo(int first, std::vector<int> &moves)
    {
        for (int end = int(moves.size()); end > 0;) {
            int start = end;
            while (start > 0 && moves[start - 1] < 0)
                --start;
            if (start < end) {
                beginRemoveRows({}, first + start, first + end - 1);
                m_items.erase(m_items.begin() + first + start, m_items.begin() + first + end);
                endRemoveRows();
            }
            end = start - 1;
        }
        std::erase(moves, -1);
    }

    void appendNewcomers(int first, const std::vector<Item> &items, std::vector<int> &moves)
    {
        if (moves.size() == items.size())
            return;
        std::vector<bool> isPresent(items.size());
        for (const int row : moves)
            isPresent[row - first] = true;
        beginInsertRows({}, rowCount(), first + int(items.size()) - 1);
        for (int place = 0; place < std::ssize(items); ++place) {
            if (!isPresent[place]) {
                m_items.push_back(items[place]);
                moves.push_back(first + place);
            }
        }
        endInsertRows();
    }

    void rearrange(int first, std::vector<Item> items, const std::vector<int> &moves)
    {
        const bool hasMoves = !std::ranges::is_sorted(moves);
        if (hasMoves)
            emit layoutAboutToBeChanged({}, VerticalSortHint);
        std::ranges::move(items, m_items.begin() + first);
        if (hasMoves) {
            const QModelIndexList before = persistentIndexList();
            QModelIndexList after;
            for (const QModelIndex &old : before)
                after.append(old.row() < first ? old : index(moves[old.row() - first], old.column()));
            changePersistentIndexList(before, after);
            emit layoutChanged({}, VerticalSortHint);
        }
        if (first < rowCount())
            emit dataChanged(index(first, 0), index(rowCount() - 1, columnCount() - 1));
    }

    Columns m_columns;
    KeyOf m_keyOf;
    std::vector<Item> m_items;
};

} // namespace carillon
