#pragma once

#include "tables/pagedmodel.h"

namespace carillon {

class RunsModel : public PagedModel<Run>
{
    Q_OBJECT

public:
    enum Column { State, Number, Due, Took, CauseText, Executor, Note, ColumnCount };

    explicit RunsModel(const Clock &clock);

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    const Clock &m_clock;
};

} // namespace carillon
