#include "commandtable.h"

#include "csv.h"
#include "wording.h"

namespace carillon {

namespace {

Result<> listAudit(Invocation &invocation)
{
    AuditQuery filter{.user = invocation.value("user"), .group = invocation.value("group")};
    if (const Result<> action = invocation.read("action", parseEnum<AuditAction>, filter.action); !action)
        return action;
    if (const Result<> job = assignFrom(invocation.jobIfNamed(), filter.job); !job)
        return job.error();
    const Result<qint64> limit = invocation.number("limit", 50, 1, std::numeric_limits<int>::max());
    if (!limit)
        return limit.error();

    const auto entries = invocation.collect<AuditEntry>(
        filter, *limit, [&](const AuditQuery &query) { return invocation.call(&ApiClient::audit, query); });
    const auto rowOf = [width = invocation.has("csv") ? longestCsvCell : 60](const AuditEntry &entry) {
        return Wording::auditRow(entry, width);
    };
    return printList(invocation, entries, Wording::auditHeadings(), rowOf, "No entries found.");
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
