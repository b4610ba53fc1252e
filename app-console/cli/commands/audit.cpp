#include "commandtable.h"

#include "wording.h"

namespace carillon {

namespace {

Result<> listAudit(Invocation &invocation)
{
    AuditQuery filter{.user = invocation.value("user"), .group = invocation.value("group")};
    if (const Result<> action = invocation.read("action", parseEnum<AuditAction>, filter.action); !action)
        return action;
    if (!invocation.arguments().isEmpty()) {
        const Result<Job> job = invocation.findJob(invocation.arguments().constFirst());
        if (!job)
            return job.error();
        filter.job = job->id;
    }
    const Result<qint64> limit = invocation.number("limit", 50, 1, std::numeric_limits<int>::max());
    if (!limit)
        return limit.error();

    const auto entries = invocation.collect<AuditEntry>(
        filter, *limit, [&](const AuditQuery &query) { return invocation.call(&ApiClient::audit, query); });
    // A spreadsheet's cell holds 32,767 characters.
    const auto rowOf = [width = invocation.has("csv") ? 32'000 : 60](const AuditEntry &entry) -> QStringList {
        return {Wording::time(entry.at),
                entry.user,
                entry.token,
                entry.address,
                nameOf(entry.action),
                entry.group,
                entry.object,
                shortened(QString::fromUtf8(entry.before.text), width),
                shortened(QString::fromUtf8(entry.after.text), width)};
    };
    return printList(invocation, entries,
                     {"TIME", "USER", "TOKEN", "FROM", "ACTION", "GROUP", "OBJECT", "BEFORE", "AFTER"}, rowOf,
                     "No entries found.");
}

} // namespace

Command auditCommand()
{
    return {"audit",
            {"[JOB]"},
            "List who changed or started what, newest first",
            "The table shortens the fields that changed; JSON has them whole.",
            {{"user", "Only this user's.", "NAME"},
             {"group", "Only in this group.", "GROUP"},
             {"action", "Only this action, such as job-updated.", "ACTION"},
             {"limit", "At most this many. Default: 50.", "N"},
             jsonOption(),
             csvOption()},
            listAudit};
}

} // namespace carillon
