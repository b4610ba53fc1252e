#include "commandtable.h"

#include "timetext.h"
#include "wording.h"

namespace carillon {

namespace {

QString describe(const CutOver &request, const CutOverReport &report, bool isDone, Instant now)
{
    if (report.jobs == 0)
        return request.isUndo ? u"No imported job is on."_s : u"No job awaits a cut-over."_s;
    // A time that was meant for another zone shows in its distance.
    const QString distance = Wording::roughSpan(std::chrono::abs(report.from - now));
    const QString from = formatInstant(report.from)
        + (request.from ? (report.from > now ? u" (in %1)"_s : u" (%1 ago)"_s).arg(distance) : QString());
    const QString text = request.isUndo
        ? (isDone ? u"Stopped"_s : u"Would stop"_s)
            + " %1 jobs, skipping %3 fires that were waiting; due times from %2 on are XXL-JOB's"
        : (isDone ? u"Started"_s : u"Would start"_s) + " %1 jobs from %2, with %3 fires to make up";
    return text.arg(QString::number(report.jobs), from, QString::number(report.firesToMakeUp));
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
        printLine(describe(request, *report, !isDry, invocation.clock().now()));
    if (!report->groupsStillFiring.isEmpty())
        printRemark("Still on in XXL-JOB at the last import: " + printable(report->groupsStillFiring.join(", ")));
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
         {"from",
          "The first instant that is Carillon's, at most 24h ago. In this machine's zone unless it has an offset. "
          "Default: now.",
          "TIME"},
         {"force", "Even where jobs were still on in XXL-JOB at the last import, or no executor takes runs."},
         {"undo", "The way back: stop the imported jobs, and have them await a cut-over again."},
         {"dry-run", "Only say what would happen."},
         jsonOption()},
        cutOver};
}

} // namespace carillon
