#include "commandtable.h"

#include "jobfile.h"

namespace carillon {

namespace {

QString describe(const ApplyTally &tally)
{
    return u"%1 created, %2 updated, %3 unchanged"_s.arg(tally.created).arg(tally.updated).arg(tally.unchanged);
}

void printReport(const ApplyReport &report)
{
    printLine("Jobs: " + describe(report.jobs));
    if (report.groups != ApplyTally())
        printLine("Groups: " + describe(report.groups));
}

Result<> preview(Invocation &invocation, const JobFile &file)
{
    const Result<ApplyPreview> preview = invocation.call(&ApiClient::previewApply, file.set);
    if (!preview)
        return file.locate(preview.error());
    if (invocation.has("json")) {
        printJson(*preview);
        return {};
    }
    for (const PlannedChange &change : preview->changes)
        printLine((change.before.text.isEmpty() ? u"Would create "_s : u"Would update "_s) + change.name);
    printReport(preview->report);
    printRemark("Nothing has been changed.");
    return {};
}

Result<> apply(Invocation &invocation)
{
    Result<JobFile> file = JobFile::read(invocation.arguments().constFirst());
    if (!file)
        return file.error();
    if (invocation.has("note"))
        file->set->note = invocation.value("note");
    if (invocation.has("dry-run"))
        return preview(invocation, *file);

    const Result<ApplyReport> report = invocation.call(&ApiClient::apply, file->set);
    if (!report)
        return file->locate(report.error());
    if (invocation.has("json"))
        printJson(*report);
    else
        printReport(*report);
    return {};
}

} // namespace

Command applyCommand()
{
    return {"apply",
            {"FILE"},
            "Create or update the jobs in a YAML or JSON file, and any missing group",
            "The file is applied whole or not at all; - is standard input. For example:\n\n"
            "  jobs:\n"
            "    - name: nightly-report\n"
            "      group: billing\n"
            "      schedule: {cron: \"0 30 2 * * ?\", zone: Europe/Berlin}\n"
            "      script: {language: shell, source: \"echo $1\"}",
            {{"note", "A note to keep with each new version.", "TEXT"},
             {"dry-run", "Only say what would change."},
             jsonOption()},
            apply};
}

} // namespace carillon
