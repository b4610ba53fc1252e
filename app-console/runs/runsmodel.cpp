#include "runsmodel.h"

#include "tables/statuslook.h"
#include "wording.h"

#include <QUrl>

namespace carillon {

RunsModel::RunsModel(const Clock &clock) : m_clock(clock)
{
    repaintEverySecond(Took);
}

int RunsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("State"), tr("Run"), tr("Due"), tr("Took"), tr("Cause"), tr("Executor"), tr("Note")}.value(
        section);
}

QVariant RunsModel::data(const QModelIndex &index, int role) const
{
    const Run &run = at(index.row());
    if (role == Qt::DecorationRole && index.column() == State)
        return StatusLook::icon(run.state);
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case State:
        return StatusLook::word(run.state);
    case Number:
        return run.id.text();
    case Due:
        return Wording::time(run.due);
    case Took:
        return Wording::duration(run, m_clock.now());
    case CauseText:
        return QStringList{tr("Schedule"), tr("Manual"), tr("Parent"), tr("Misfire"), tr("Rerun")}.value(
            int(run.cause));
    case Executor:
        return QUrl(run.executor).authority();
    default:
        QStringList parts{Wording::part(run), Wording::note(run)};
        parts.removeAll(QString());
        return parts.join(": ");
    }
}

} // namespace carillon
