#pragma once

#include "database.h"
#include "job.h"
#include "rights.h"
#include "run.h"

// A job or run that someone may see can name one that they may not. These take such links out.

namespace carillon {

JobSpec withoutHiddenJobs(JobSpec job, const Rights &rights);
/// Puts back what the user was not shown, so that saving a job cuts no link unknowingly.
JobSpec withHiddenJobsOf(const JobSpec &stored, JobSpec edited, const Rights &rights);

Result<> hideLinks(std::span<Run> runs, const Rights &rights, Database &history);
Result<Run> withLinksHidden(Result<Run> run, const Rights &rights, Database &history);

} // namespace carillon
