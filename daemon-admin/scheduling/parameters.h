#pragma once

#include "job.h"

namespace carillon {

// What a run is told of its due time and its parents.

/// With its placeholders filled in, if the job has asked for that.
QString paramFor(const JobSpec &job, const Run &run, const std::vector<ParentFire> &parents);
/// The job's own variables, and those with its parents' results.
QMap<QString, QString> variablesFor(const JobSpec &job, const std::vector<ParentFire> &parents);

} // namespace carillon
