#include "job.h"

namespace carillon {

QString JobSpec::fullName() const
{
    return group + u'/' + name;
}

QStringList JobSpec::fullNamesOfChildren() const
{
    QStringList names;
    for (const QString &child : children)
        names.append(child.contains(u'/') ? child : group + u'/' + child);
    return names;
}

JobSpec JobSpec::brief() const
{
    JobSpec spec = *this;
    if (spec.script)
        spec.script->source.clear();
    spec.param.clear();
    spec.env.clear();
    return spec;
}

std::optional<Instant> Job::fireAfter(Instant time) const
{
    if (!nextFire || *nextFire > time)
        return nextFire;
    // A delay counts from the end of that fire, which is not known here.
    return std::holds_alternative<DelaySchedule>(spec.schedule) ? std::nullopt
                                                                : nextDue(spec.schedule, *nextFire, time);
}

} // namespace carillon
