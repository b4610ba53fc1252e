#pragma once

#include "job.h"
#include "tables/pagedmodel.h"

namespace carillon {

class JobsModel : public PagedModel<Job>
{
    Q_OBJECT

public:
    enum Column { State, Name, Group, ScheduleText, NextFire, Owner, Title, ColumnCount };

    explicit JobsModel(const Clock &clock);

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QString nextFireText(const Job &job) const;

    const Clock &m_clock;
};

} // namespace carillon
