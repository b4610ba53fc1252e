#include "commandtable.h"
#include "output.h"
#include "wording.h"

namespace carillon {

namespace {

Result<> listAdmins(Invocation &invocation)
{
    const Result<Page<AdminStatus>> admins = invocation.call(&ApiClient::admins);
    if (!admins)
        return admins.error();
    if (invocation.has("json")) {
        printJson(admins->items);
        return {};
    }
    Table table({"ADMIN", "STATE", "CLOCK", "VERSION", "STARTED", "SEEN", "PROBLEM"});
    for (const AdminStatus &admin : admins->items) {
        table.add({admin.name, nameOf(admin.state), QString::asprintf("%+.3fs", double(admin.clockOffsetMs) / 1000),
                   admin.version, Wording::time(admin.startedAt), Wording::time(admin.seenAt), admin.problem});
    }
    table.printOr("No admin has announced itself yet.");
    return {};
}

} // namespace

Command adminsCommand()
{
    return {"admins",       {},        "List the admins, which one leads, and their clocks' offsets", {},
            {jsonOption()}, listAdmins};
}

} // namespace carillon
