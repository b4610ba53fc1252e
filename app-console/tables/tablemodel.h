#pragma once

#include "filters/filterterms.h"
#include "look/statuslook.h"
#include "widgets/livetext.h"

#include <QAbstractTableModel>

namespace carillon {

struct Cell
{
    Cell() = default;
    Cell(const QString &text, Tone tone = Tone::Plain) : text(text), tone(tone) {}
    Cell(const StatusLook &look) : text(look.word), icon(look.icon()) {}

    /// With what "Filter by this" puts into the filter box.
    Cell filtering(const QString &key, const QString &value) &&;
    Cell explained(const QString &tip) &&;

    QString text;
    Tone tone = Tone::Plain;
    bool isHeading = false;
    QIcon icon;
    QString toolTip; ///< The text, if there is none.
    FilterTerm filter;
};

struct ColumnLook
{
    Text title;
    int width = 10; ///< What its cells usually need, in characters.
    Qt::Alignment alignment = Qt::AlignLeft;

    /// A narrow column gets what its cells need, and the wide ones share the rest.
    bool isFlexible() const { return width >= 20; }
};

/// A flat table of cells, for a Table to show.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    virtual Cell cell(int row, int column) const = 0;
    virtual const ColumnLook &look(int column) const = 0;
    /// The rows that are in view, and the last that is selected or -1.
    virtual void noteRowsInUse(int /*firstShown*/, int /*lastShown*/, int /*lastSelected*/) {}

    QVariant data(const QModelIndex &index, int role) const override;
    void multiData(const QModelIndex &index, QModelRoleDataSpan roles) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// Around each batch of row changes.
    void aboutToUpdate();
    void updated();

private:
    QVariant dataOf(const Cell &shown, int column, int role) const;
};

} // namespace carillon
