#include "commandtable.h"

#include "jobfile.h"
#include "linediff.h"
#include "unifieddiff.h"

namespace carillon {

namespace {

QString describe(const ApplyTally &tally)
{
    return u"%1 created, %2 updated, %3 unchanged"_s.arg(tally.created).arg(tally.updated).arg(tally.unchanged)
        + (tally.deleted > 0 ? u", %1 deleted"_s.arg(tally.deleted) : QString());
}

void printReport(const ApplyReport &report)
{
    printLine("Jobs: " + describe(report.jobs));
    if (report.groups != ApplyTally())
        printLine("Groups: " + describe(report.groups));
    if (report.calendars != ApplyTally())
        printLine("Calendars: " + describe(report.calendars));
}

int changesIn(const ApplyTally &tally)
{
    return tally.created + tally.updated + tally.deleted;
}

void printName(const PlannedChange &change)
{
    const QString verb = change.before.text.isEmpty() ? u"create"_s
        : change.after.text.isEmpty()                 ? u"delete"_s
                                                      : u"update"_s;
    printLine("Would " + verb + u' ' + change.name);
}

void printLines(const PlannedChange &change)
{
    QStringList lines{"--- " + (change.before.text.isEmpty() ? u"(none)"_s : change.name),
                      "+++ " + (change.after.text.isEmpty() ? u"(none)"_s : change.name)};
    for (const QString &line : unifiedDiff(comparableText(change.before), comparableText(change.after))) {
        QStringList betweenTabs = line.split(u'\t');
        std::ranges::transform(betweenTabs, betweenTabs.begin(), printable);
        lines.append(betweenTabs.join(u'\t'));
    }
    print(lines.join(u'\n').toUtf8() + '\n');
}

/// Returns how many things would change.
Result<int> preview(Invocation &invocation, const JobFile &file, void (*printChange)(const PlannedChange &))
{
    const Result<ApplyPreview> preview = invocation.call(&ApiClient::previewApply, file.set);
    if (!preview)
        return file.locate(preview.error());
    const int count =
        changesIn(preview->report.jobs) + changesIn(preview->report.groups) + changesIn(preview->report.calendars);
    if (invocation.has("json")) {
        printJson(*preview);
        return count;
    }
    std::ranges::for_each(preview->changes, printChange);
    if (count > std::ssize(preview->changes))
        printRemark(u"Only the first %1 changes are shown."_s.arg(preview->changes.size()));
    printReport(preview->report);
    return count;
}

Result<JobFile> fileOf(const Invocation &invocation)
{
    Result<JobFile> file = JobFile::read(invocation.arguments().constFirst());
    if (file)
        file->set->prune = invocation.has("prune");
    return file;
}

QCommandLineOption pruneOption()
{
    return {"prune", "Also delete the other jobs of the groups that the file names."};
}

Result<> diff(Invocation &invocation)
{
    const Result<JobFile> file = fileOf(invocation);
    const Result<int> changes = file ? preview(invocation, *file, printLines) : file.error();
    if (!changes)
        return changes.error();
    return *changes > 0 && invocation.has("check")
        ? Error{ErrorCode::Conflict, {}, "the file differs from what the admin has"}
        : Result<>();
}

Result<> apply(Invocation &invocation)
{
    Result<JobFile> file = fileOf(invocation);
    if (!file)
        return file.error();
    if (invocation.has("note"))
        file->set->note = invocation.value("note");
    if (invocation.has("dry-run")) {
        const Result<int> changes = preview(invocation, *file, printName);
        if (changes && !invocation.has("json"))
            printRemark("Nothing has been changed.");
        return changes ? Result<>() : changes.error();
    }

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
             pruneOption(),
             jsonOption()},
            apply};
}

Command diffCommand()
{
    return {"diff",
            {"FILE"},
            "Show line by line what applying a job file would change",
            {},
            {pruneOption(), {"check", "Fail if anything would change."}, jsonOption()},
            diff};
}

} // namespace carillon
