#include "commandtable.h"

#include "jobrules.h"
#include "yamlfile.h"

namespace carillon {

namespace {

QString describe(const ApplyTally &tally)
{
    return u"%1 created, %2 updated, %3 unchanged"_s.arg(tally.created).arg(tally.updated).arg(tally.unchanged);
}

Result<JobSet> jobSetIn(const YamlFile &file)
{
    if (!file.root().isObject())
        return Error::invalid("expected a list of jobs under the key \"jobs:\"");
    // Keys that start with "x-" are a place for YAML anchors.
    QJsonObject content = file.root().toObject();
    for (const QString &key : content.keys()) {
        if (key.startsWith("x-"_L1))
            content.remove(key);
    }
    Result<JobSet> set = fromJson<JobSet>(QJsonValue(content), UnknownKeys::Refuse);
    const Result<> valid = set ? checkAndTidy(*set) : set.error();
    return valid ? std::move(set) : valid.error();
}

Result<> apply(Invocation &invocation)
{
    const Result<YamlFile> file = YamlFile::read(invocation.arguments().constFirst());
    if (!file)
        return Error{ErrorCode::Invalid, file.error().subject, file.error().detail};
    Result<JobSet> set = jobSetIn(*file);
    if (!set)
        return file->locate(set.error());
    if (invocation.has("note"))
        set->note = invocation.value("note");

    const Result<ApplyReport> report = invocation.call(&ApiClient::apply, *set);
    if (!report) {
        const QString &subject = report.error().subject;
        const bool isInFile = subject.startsWith("jobs["_L1) || subject.startsWith("groups["_L1);
        return isInFile ? file->locate(report.error()) : report.error();
    }
    if (invocation.has("json")) {
        printJson(*report);
        return {};
    }
    printLine("Jobs: " + describe(report->jobs));
    if (report->groups != ApplyTally())
        printLine("Groups: " + describe(report->groups));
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
            {{"note", "A note to keep with each new version.", "TEXT"}, jsonOption()},
            apply};
}

} // namespace carillon
