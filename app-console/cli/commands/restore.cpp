#include "commandtable.h"

namespace carillon {

namespace {

Result<> restore(Invocation &invocation)
{
    const QStringList arguments = invocation.arguments();
    const Result<qint64> number = parseInteger(arguments[1], 1, std::numeric_limits<int>::max());
    if (!number)
        return number.error().within("VERSION");
    const Result<Job> job = invocation.findJob(arguments[0]);
    if (!job)
        return job.error();

    const QString note = invocation.has("note") ? invocation.value("note") : u"Script of version %1"_s.arg(*number);
    const Result<Job> restored = invocation.call(&ApiClient::restoreScript, job->id, ScriptRestore{int(*number), note});
    if (!restored)
        return restored.error();
    if (invocation.has("json"))
        printJson(*restored);
    else
        printLine(restored->spec.fullName()
                  + u" is at version %1, with the script of version %2"_s.arg(restored->revision).arg(*number));
    return {};
}

} // namespace

Command restoreCommand()
{
    return {"restore",
            {"JOB", "VERSION"},
            "Bring back the script of an earlier version, as a new version",
            "The job's other settings stay as they are.",
            {{"note", "A note to keep with the new version.", "TEXT"}, jsonOption()},
            restore};
}

} // namespace carillon
