#include "parameters.h"

#include "paramtemplate.h"

namespace carillon {

namespace {

QString firstResultOf(const std::vector<ParentFire> &parents)
{
    const auto parent = std::ranges::find_if(parents, [](const ParentFire &each) { return !each.result.isEmpty(); });
    return parent == parents.end() ? QString() : parent->result;
}

QString resultOf(const QString &name, const std::vector<ParentFire> &parents)
{
    const auto parent = std::ranges::find(parents, name, &ParentFire::job);
    return parent == parents.end() ? QString() : parent->result;
}

} // namespace

QString paramFor(const JobSpec &job, const Run &run, const std::vector<ParentFire> &parents)
{
    const QString &param = run.param ? *run.param : job.param;
    if (!job.paramTemplate)
        return param;
    TemplateValues values{run.due, job.zone().value_or(TimeZone()), firstResultOf(parents)};
    const QStringList names = job.fullNamesOfParents();
    for (qsizetype index = 0; index < names.size(); ++index)
        values.resultsByParent[job.after.jobs[index]] = values.resultsByParent[names[index]] =
            resultOf(names[index], parents);
    // It was checked against this revision of the job when the job, or the fire, was stored.
    return *expandTemplate(param, values);
}

QMap<QString, QString> variablesFor(const JobSpec &job, const std::vector<ParentFire> &parents)
{
    QMap<QString, QString> variables = job.env;
    if (parents.empty())
        return variables;
    variables.insert("CARILLON_RESULT", firstResultOf(parents));
    const QStringList names = job.fullNamesOfParents();
    for (qsizetype index = 0; index < names.size(); ++index)
        variables.insert(u"CARILLON_RESULT_%1"_s.arg(index + 1), resultOf(names[index], parents));
    return variables;
}

} // namespace carillon
