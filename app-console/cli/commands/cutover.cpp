#include "commandtable.h"

#include "wording.h"

namespace carillon {

namespace {

QString describe(const CutOver &request, const CutOverReport &report, bool isDone)
{
    if (report.jobs == 0)
        return request.isUndo ? u"No imported job is on."_s : u"No job awaits a cut-over."_s;
    const QString from = Wording::time(report.from);
    if (request.isUndo)
        return u"%1 %2 jobs; due times from %3 on are XXL-JOB's"_s.arg(isDone ? u"Stopped"_s : u"Would stop"_s,
                                                                       QString::number(report.jobs), from);
    return u"%1 %2 jobs from %3, with %4 fires to make up"_s.arg(isDone ? u"Started"_s : u"Would start"_s,
                                                                 QString::number(report.jobs), from,
                                                                 QString::number(report.firesToMakeUp));
}

Result<> cutOver(Invocation &invocation)
{
    CutOver request{.isUndo = invocation.has("undo"), .force = invocation.has("force")};
    if (invocation.arguments().isEmpty() != invocation.has("all"))
        return Error::invalid("give either a GROUP or --all");
    if (!invocation.has("all"))
        request.group = invocation.arguments().constFirst();
    if (const Result<> read = invocation.readMoment("from", request.from); !read)
        return read;

    const bool isDry = invocation.has("dry-run");
    const Result<CutOverReport> report =
        invocation.call(isDry ? &ApiClient::previewCutOver : &ApiClient::cutOver, request);
    if (!report)
        return report.error();
    if (invocation.has("json"))
        printJson(*report);
    else
        printLine(describe(request, *report, !isDry));
    if (!report->groupsWithoutExecutor.isEmpty())
        printRemark("No executor takes the runs of: " + printable(report->groupsWithoutExecutor.join(", ")));
    return {};
}

} // namespace

Command cutOverCommand()
{
    return {
        "cutover",
        {"[GROUP]"},
        "Start the imported jobs that were running in XXL-JOB",
        "Stop them there first, and import once more. Due times from TIME on that XXL-JOB has not fired are made up.",
        {{"all", "In every group."},
         {"from", "The first instant that is Carillon's, at most 24h ago. Default: now.", "TIME"},
         {"force", "Also where no executor takes runs."},
         {"undo", "The way back: stop the imported jobs, and have them await a cut-over again."},
         {"dry-run", "Only say what would happen."},
         jsonOption()},
        cutOver};
}

} // namespace carillon
