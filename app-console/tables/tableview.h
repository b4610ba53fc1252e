#pragma once

#include "pagedmodel.h"

#include <QTreeView>

namespace carillon {

/// A flat table that says why it is empty, and keeps a row selected.
class TableView : public QTreeView
{
    Q_OBJECT

public:
    /// `widths` are in characters, for all columns but the last, which takes the rest.
    TableView(PagedModelBase &model, const QList<int> &widths);

    void setEmptyText(const QString &text);
    /// -1 if there is none.
    int selectedRow() const;

signals:
    /// Another row is selected, or the selected one has changed.
    void selectedRowChanged();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    PagedModelBase &m_model;
    QString m_emptyText;
};

} // namespace carillon
