#include "commandtable.h"

#include "jobfile.h"
#include "jobfilteroptions.h"

namespace carillon {

namespace {

Result<> exportJobs(Invocation &invocation)
{
    const Result<std::vector<Job>> jobs = jobsAskedFor(invocation, {}, std::numeric_limits<int>::max());
    const Result<Page<Group>> groups = jobs ? invocation.call(&ApiClient::groups) : jobs.error();
    const Result<Page<Calendar>> calendars = groups ? invocation.call(&ApiClient::calendars) : groups.error();
    if (!calendars)
        return calendars.error();
    print(jobFileText(*jobs, groups->items, byName(calendars->items)));
    return {};
}

} // namespace

Command exportCommand()
{
    return {"export",           {"[TEXT]"}, "Print jobs as a job file", "It takes the filters of \"carillon jobs\".",
            jobFilterOptions(), exportJobs};
}

} // namespace carillon
