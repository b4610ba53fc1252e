#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "views/navigator.h"
#include "widgets/paintedview.h"

namespace carillon {

/// A job's latest fires side by side: a bar for how long each took, above a cell for each shard, which opens its log.
/// The table of the same model is its twin for the keyboard.
class RunGrid : public QWidget, public PaintedView
{
    Q_OBJECT

public:
    RunGrid(const ViewContext &context, const ListModel<Run> &model);

    QString description() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    /// The last attempt of each shard.
    using Fire = std::map<int, const Run *>;

    /// Newest first, as many as fit.
    std::vector<Fire> fires() const;
    QRect cellRect(int age, int shard, int shardRows) const;
    int shardRows(const std::vector<Fire> &shown) const;
    const Run *runAt(const QPoint &position) const;
    QString describe(const Run &run) const;

    ViewContext m_context;
    const ListModel<Run> &m_model;
};

} // namespace carillon
