#include "commandtable.h"

#include "wording.h"

namespace carillon {

namespace {

Result<> printScript(Invocation &invocation, const Job &job, const QString &version)
{
    const Result<qint64> number = parseInteger(version, 1, std::numeric_limits<int>::max());
    const Result<JobRevision> revision =
        number ? invocation.call(&ApiClient::revision, job.id, int(*number)) : number.error().within("VERSION");
    if (!revision)
        return revision.error();
    if (invocation.has("json"))
        printJson(*revision);
    else if (revision->spec.script)
        print(revision->spec.script->source.toUtf8());
    else
        return Error{ErrorCode::NotFound, {}, "version " + version + " runs a handler, and has no script"};
    return {};
}

Result<> listVersions(Invocation &invocation)
{
    const QStringList arguments = invocation.arguments();
    const Result<qint64> limit = invocation.number("limit", 30, 1, std::numeric_limits<int>::max());
    const Result<Job> job = limit ? invocation.findJob(arguments[0]) : limit.error();
    if (!job)
        return job.error();
    if (arguments.size() > 1)
        return printScript(invocation, *job, arguments[1]);

    const auto revisions = invocation.collect<JobRevision>(RevisionQuery(), *limit, [&](const RevisionQuery &query) {
        return invocation.call(&ApiClient::revisions, job->id, query);
    });
    if (!revisions)
        return revisions.error();
    if (invocation.has("json")) {
        printJson(*revisions);
        return {};
    }
    Table table({"VERSION", "SAVED", "SCRIPT", "NOTE"});
    for (const JobRevision &revision : *revisions) {
        const QString change = revision.scriptSavedAt >= revision.savedAt ? u"new"_s : u"as before"_s;
        table.add({QString::number(revision.number), Wording::time(revision.savedAt),
                   revision.spec.script ? change : QString(), revision.note});
    }
    table.print();
    return {};
}

} // namespace

Command versionsCommand()
{
    return {"versions",
            {"JOB", "[VERSION]"},
            "List a job's saved versions, or print the script of one",
            {},
            {{"limit", "At most this many. Default: 30.", "N"}, jsonOption()},
            listVersions};
}

} // namespace carillon
