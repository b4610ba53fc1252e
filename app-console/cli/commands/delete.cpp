#include "commandtable.h"

namespace carillon {

namespace {

Result<> deleteJob(Invocation &invocation)
{
    const Result<Job> job = invocation.findJob(invocation.arguments().constFirst());
    return job ? confirm(invocation.call(&ApiClient::deleteJob, job->id), "Deleted " + job->spec.fullName())
               : job.error();
}

} // namespace

Command deleteCommand()
{
    return {"delete", {"JOB"}, "Delete a job", "Its runs stay in the history.", {}, deleteJob};
}

} // namespace carillon
