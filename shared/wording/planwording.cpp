#include "planwording.h"

namespace carillon {

QString PlanWording::scope(const JobScope &scope)
{
    QString text = scope.groups.isEmpty() ? tr("All groups") : scope.groups.join(", ");
    if (!scope.labels.isEmpty())
        text = tr("%1, labelled %2").arg(text, scope.labels.join(", "));
    if (!scope.exceptJobs.isEmpty())
        text = tr("%1, except %2").arg(text, scope.exceptJobs.join(", "));
    if (!scope.exceptLabels.isEmpty())
        text = tr("%1, unless labelled %2").arg(text, scope.exceptLabels.join(", "));
    return text;
}

QString PlanWording::onThaw(Misfire rule)
{
    return std::array{tr("Skip them"), tr("Run each job's last"), tr("Run them all")}.at(size_t(rule));
}

QString PlanWording::of(BackfillState state)
{
    return std::array{tr("Running"), tr("Cancelling"), tr("Cancelled"), tr("Done")}.at(size_t(state));
}

QString PlanWording::of(CalendarDays days)
{
    return std::array{tr("Working days only"), tr("Days off only"), tr("Holidays only"), tr("All but holidays")}.at(
        size_t(days));
}

QString PlanWording::of(ParentsNeeded needed)
{
    return needed == ParentsNeeded::All ? tr("All of them") : tr("Any of them");
}

QString PlanWording::of(ParentOutcome outcome)
{
    return std::array{tr("On success"), tr("On failure"), tr("On success or failure")}.at(size_t(outcome));
}

} // namespace carillon
