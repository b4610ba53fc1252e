#include "commandtable.h"

#include "crontab.h"
#include "jobrules.h"
#include "yamlwriter.h"

namespace carillon {

namespace {

Result<> importCrontab(Invocation &invocation)
{
    Crontab::Options options{invocation.has("group") ? invocation.value("group") : u"cron"_s};
    if (const Result<> valid = checkGroupName(options.group); !valid)
        return valid.error().within("--group");
    const Result<> zoned = assignFrom(
        invocation.has("zone") ? TimeZone::named(invocation.value("zone")) : TimeZone::system(), options.zone);
    if (!zoned)
        return zoned.error().within("--zone");
    if (invocation.has("user") && invocation.has("system"))
        return Error::invalid("give --user or --system, not both");
    if (invocation.has("user") || invocation.has("system"))
        options.kind = invocation.has("user") ? Crontab::Kind::User : Crontab::Kind::System;

    const Result<Crontab> crontab = Crontab::read(invocation.arguments().constFirst(), options);
    if (!crontab)
        return crontab.error();
    print(yamlOfJson(toJson(crontab->jobs)));
    for (const QString &remark : crontab->remarks)
        printRemark(remark);
    return {};
}

} // namespace

Command importCrontabCommand()
{
    return {"import crontab",
            {"FILE"},
            "Print a crontab as a job file",
            "What cannot be carried over goes to standard error. This needs no admin. For example:\n\n"
            "  crontab -l | carillon import crontab - --group web > web.yaml",
            {{"group", "The jobs' group. Default: cron.", "NAME"},
             {"zone", "The zone in which cron runs. Default: this machine's.", "ZONE"},
             {"user", "It is a user's crontab."},
             {"system", "It is the system's, with a user before each command."}},
            importCrontab,
            Needs::NoAdmin};
}

} // namespace carillon
