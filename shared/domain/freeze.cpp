#include "freeze.h"

#include "fieldchecks.h"
#include "jobrules.h"

namespace carillon {

bool JobScope::contains(const JobSpec &job) const
{
    const auto hasAnyOf = [&job](const QStringList &wanted) {
        return std::ranges::find_first_of(job.labels, wanted) != job.labels.end();
    };
    return (groups.isEmpty() || groups.contains(job.group)) && (labels.isEmpty() || hasAnyOf(labels))
        && !hasAnyOf(exceptLabels) && (exceptJobs.isEmpty() || !exceptJobs.contains(job.fullName()));
}

Result<> checkScope(const JobScope &scope)
{
    return firstFault(
        {{"groups"_L1, checkDistinct(scope.groups, checkGroupName)},
         {"labels"_L1, checkDistinct(scope.labels, checkLabel)},
         {"exceptJobs"_L1, checkDistinct(scope.exceptJobs, [](const QString &job) { return checkLine(job); })},
         {"exceptLabels"_L1, checkDistinct(scope.exceptLabels, checkLabel)}});
}

} // namespace carillon
