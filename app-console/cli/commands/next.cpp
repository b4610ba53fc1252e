#include "commandtable.h"
#include "whywording.h"

namespace carillon {

namespace {

Result<> listNextFires(Invocation &invocation)
{
    const Result<qint64> count = invocation.number("count", 10, 1, 10'000);
    const Result<Job> job = count ? invocation.findJob(invocation.arguments().constFirst()) : count.error();
    const Result<Page<Calendar>> page = job ? invocation.call(&ApiClient::calendars) : job.error();
    if (!page)
        return page.error();
    if (!job->nextFire)
        printRemark(job->enabled ? u"The job has no next fire."_s : u"The job is off."_s);
    const Calendars calendars = byName(page->items);
    std::optional<Instant> fire = job->nextFire;
    for (qint64 printed = 0; fire && printed < *count; ++printed, fire = job->fireAfter(*fire, calendars))
        printLine(WhyWording::time(*fire, job->spec.zone()));
    return {};
}

} // namespace

Command nextCommand()
{
    return {"next",
            {"JOB"},
            "Print a job's next fires, with its calendar, dates and jitter",
            {},
            {{"count", "Default: 10.", "N"}},
            listNextFires};
}

} // namespace carillon
