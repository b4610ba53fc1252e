#include "jobsmodel.h"

#include "schedulewording.h"
#include "tables/statuslook.h"
#include "wording.h"

namespace carillon {

JobsModel::JobsModel(const Clock &clock) : m_clock(clock)
{
    repaintEverySecond(NextFire);
}

int JobsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant JobsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("State"), tr("Name"), tr("Group"), tr("Schedule"), tr("Next fire"), tr("Owner"), tr("Title")}
        .value(section);
}

QVariant JobsModel::data(const QModelIndex &index, int role) const
{
    const Job &job = at(index.row());
    if (role == Qt::DecorationRole && index.column() == State)
        return StatusLook::icon(job.enabled);
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case State:
        return StatusLook::word(job.enabled);
    case Name:
        return job.spec.name;
    case Group:
        return job.spec.group;
    case ScheduleText:
        return ScheduleWording::of(job.spec.schedule);
    case NextFire:
        return nextFireText(job);
    case Owner:
        return job.spec.owner;
    default:
        return job.spec.title;
    }
}

QString JobsModel::nextFireText(const Job &job) const
{
    // A fire does not change the job, so the times after the one that the admin gave are worked out here.
    const Instant now = m_clock.now();
    std::optional<Instant> next = job.nextFire;
    if (next && *next <= now)
        next = std::holds_alternative<DelaySchedule>(job.spec.schedule) ? std::nullopt
                                                                        : nextDue(job.spec.schedule, *next, now);
    if (next && *next - now < 1h)
        return tr("in %1").arg(formatDuration(std::chrono::ceil<std::chrono::seconds>(*next - now)));
    return Wording::time(next);
}

} // namespace carillon
