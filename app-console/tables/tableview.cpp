#include "tableview.h"

#include <QPainter>

namespace carillon {

TableView::TableView(PagedModelBase &model, const QList<int> &widths) : m_model(model)
{
    setModel(&model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = 0; column < widths.size(); ++column)
        setColumnWidth(column, widths[column] * fontMetrics().horizontalAdvance(u'0'));

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableView::selectedRowChanged);
    connect(&model, &PagedModelBase::loaded, this, [this] {
        if (selectedRow() < 0 && m_model.rowCount() > 0)
            setCurrentIndex(m_model.index(0, 0));
        viewport()->update();
        emit selectedRowChanged();
    });
}

void TableView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

int TableView::selectedRow() const
{
    return selectionModel()->selectedRows().value(0).row();
}

void TableView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_model.rowCount() > 0 || m_model.isLoading())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace carillon
