#include "commandtable.h"

namespace carillon {

namespace {

Result<CleanUp> requestOf(Invocation &invocation)
{
    CleanUp request;
    if (invocation.has("group"))
        request.group = invocation.value("group");
    if (invocation.has("before") == invocation.has("keep"))
        return Error::invalid("give either --before or --keep; --keep 0 removes all");
    const auto parseCount = [](const QString &text) { return parseInteger(text, 0, std::numeric_limits<int>::max()); };
    const Result<> kept = invocation.read("keep", parseCount, request.keep);
    if (const Result<> read = kept ? invocation.readMoment("before", request.before) : kept; !read)
        return read.error();
    if (const Result<> job = assignFrom(invocation.jobIfNamed(), request.job); !job)
        return job.error();
    return request;
}

Result<> clean(Invocation &invocation)
{
    const bool isMeant = invocation.has("yes");
    const Result<CleanUp> request = requestOf(invocation);
    const Result<CleanUpTally> tally =
        request ? invocation.call(isMeant ? &ApiClient::cleanUp : &ApiClient::countCleanUp, *request) : request.error();
    if (!tally)
        return tally.error();
    if (invocation.has("json"))
        printJson(*tally);
    else
        printLine(
            (isMeant ? u"Runs removed: %1"_s : u"Runs that would go: %1; add --yes to remove them"_s).arg(tally->runs));
    return {};
}

} // namespace

Command cleanCommand()
{
    return {"clean",
            {"[JOB]"},
            "Count old runs, and with --yes remove them from the history",
            "Open fires and the totals behind the overview stay.",
            {{"group", "Only this group's.", "GROUP"},
             {"before", "Those that were due before this time, or longer ago than this, such as 30d.", "TIME"},
             {"keep", "All but this many of the newest.", "N"},
             {"yes", "Remove them."},
             jsonOption()},
            clean};
}

} // namespace carillon
