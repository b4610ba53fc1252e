#include "commandtable.h"

namespace carillon {

namespace {

Result<> deleteJob(Invocation &invocation)
{
    const Result<Job> job = invocation.findJob(invocation.arguments().constFirst());
    const Result<Nothing> deleted = job ? invocation.call(&ApiClient::deleteJob, job->id) : job.error();
    if (!deleted)
        return deleted.error();
    printLine("Deleted " + job->spec.fullName());
    return {};
}

} // namespace

Command deleteCommand()
{
    return {"delete", {"JOB"}, "Delete a job", "Its runs stay in the history.", {}, deleteJob};
}

} // namespace carillon
