#include "jobfile.h"

#include "jobrules.h"
#include "yamlwriter.h"

namespace carillon {

namespace {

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
    // What deletes jobs is for whoever applies the file to ask for.
    if (const Result<> known = refuseUnknownKeys(content, {"calendars", "groups", "jobs", "note"}); !known)
        return known.error();
    Result<JobSet> set = fromJson<JobSet>(QJsonValue(content), UnknownKeys::Refuse);
    const Result<> valid = set ? checkAndTidy(*set) : set.error();
    return valid ? std::move(set) : valid.error();
}

} // namespace

Result<JobFile> JobFile::read(const QString &path)
{
    Result<YamlFile> yaml = YamlFile::read(path);
    if (!yaml)
        return Error{ErrorCode::Invalid, yaml.error().subject, yaml.error().detail};
    Result<JobSet> set = jobSetIn(*yaml);
    if (!set)
        return yaml->locate(set.error());
    return JobFile{std::move(*yaml), std::make_shared<JobSet>(std::move(*set))};
}

Error JobFile::locate(const Error &error) const
{
    const bool isInFile = error.subject.startsWith("jobs["_L1) || error.subject.startsWith("groups["_L1)
        || error.subject.startsWith("calendars["_L1);
    return yaml && isInFile ? yaml->locate(error) : error;
}

QByteArray jobFileText(const std::vector<Job> &jobs, const std::vector<Group> &groups, const Calendars &calendars)
{
    JobSet set;
    QSet<QString> used;
    QSet<QString> usedCalendars;
    for (const Job &job : jobs) {
        set.jobs.push_back({job.spec, job.enabled});
        used.insert(job.spec.group);
        if (job.spec.window.calendar)
            usedCalendars.insert(job.spec.window.calendar->name);
    }
    for (const auto &[name, calendar] : calendars) {
        if (usedCalendars.contains(name))
            set.calendars.push_back(calendar);
    }
    for (const Group &group : groups) {
        if (used.contains(group.spec.name) && group.spec != GroupSpec{group.spec.name})
            set.groups.push_back(group.spec);
    }
    return yamlOfJson(toJson(set));
}

} // namespace carillon
