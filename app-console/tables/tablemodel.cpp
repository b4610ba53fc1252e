#include "tablemodel.h"

namespace carillon {

Cell Cell::filtering(const QString &key, const QString &value) &&
{
    filter = {key, value};
    return std::move(*this);
}

Cell Cell::explained(const QString &tip) &&
{
    toolTip = tip;
    return std::move(*this);
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    return index.isValid() ? dataOf(cell(index.row(), index.column()), index.column(), role) : QVariant();
}

void TableModel::multiData(const QModelIndex &index, QModelRoleDataSpan roles) const
{
    const Cell shown = cell(index.row(), index.column());
    for (QModelRoleData &role : roles)
        role.setData(dataOf(shown, index.column(), role.role()));
}

QVariant TableModel::dataOf(const Cell &shown, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return printable(shortened(shown.text, 500));
    case Qt::DecorationRole:
        return shown.icon.isNull() ? QVariant() : shown.icon;
    case Qt::ForegroundRole:
        return shown.tone == Tone::Plain ? QVariant() : colourOf(shown.tone);
    case Qt::FontRole:
        return shown.isHeading ? scaledFont(QFont(), 1, QFont::Bold) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(shown.toolTip.isEmpty() ? shown.text : shown.toolTip);
    case Qt::TextAlignmentRole:
        return int(look(column).alignment | Qt::AlignVCenter);
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(look(section).alignment | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? look(section).title() : QVariant();
}

} // namespace carillon
