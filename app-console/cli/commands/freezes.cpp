#include "commandtable.h"
#include "planwording.h"
#include "scopeoptions.h"
#include "timetext.h"
#include "wording.h"

namespace carillon {

namespace {

constexpr Duration lookInterval = 250ms;

QCommandLineOption onThawOption(const QString &ifLeftOut)
{
    return {"on-thaw", "What becomes of each job's held fires: skip, once or all. Default: " + ifLeftOut, "RULE"};
}

QCommandLineOption timeoutOption()
{
    return {"timeout", "Fail after waiting this long. The freeze stays.", "DURATION"};
}

Result<FreezeId> freezeNamed(const Invocation &invocation)
{
    const Result<qint64> id = parseInteger(invocation.arguments().constFirst(), 1, std::numeric_limits<qint64>::max());
    return id ? Result<FreezeId>(FreezeId{*id})
              : Error::invalid("expected a freeze's id; \"carillon freezes\" lists them");
}

Result<> waitUntilQuiet(Invocation &invocation, FreezeId id, std::optional<Duration> timeout)
{
    const SteadyTime start = invocation.clock().steady();
    for (qint64 running = 0;; Invocation::pause(lookInterval)) {
        const Result<Page<FreezeStatus>> page = invocation.call(&ApiClient::freezes);
        if (!page && !Invocation::mayPass(page.error()))
            return page.error();
        if (page) {
            const auto status =
                std::ranges::find(page->items, id, [](const FreezeStatus &each) { return each.freeze.id; });
            if (status == page->items.end())
                return Error{ErrorCode::NotFound, {}, "there is no freeze " + id.text() + ", or it has ended"};
            if (status->hasBegun && status->runningFires == 0)
                return {};
            if (std::exchange(running, status->runningFires) != status->runningFires)
                printRemark(u"Fires still running: %1"_s.arg(running));
        }
        if (timeout && invocation.clock().steady() - start >= *timeout)
            return page ? Error{ErrorCode::Conflict, {}, "freeze " + id.text() + " is not yet quiet"} : page.error();
    }
}

Result<> listFreezes(Invocation &invocation)
{
    const auto rowOf = [](const FreezeStatus &status) -> QStringList {
        const Freeze &freeze = status.freeze;
        return {freeze.id.text(),
                PlanWording::scope(freeze.scope),
                Wording::time(freeze.from),
                Wording::time(freeze.until),
                nameOf(freeze.onThaw),
                QString::number(status.heldFires),
                QString::number(status.runningFires),
                freeze.user,
                freeze.reason};
    };
    return printList(invocation, itemsOf(invocation.call(&ApiClient::freezes)),
                     {"ID", "JOBS", "FROM", "UNTIL", "ON THAW", "HELD", "RUNNING", "BY", "REASON"}, rowOf,
                     "Nothing is frozen.");
}

Result<> addFreeze(Invocation &invocation)
{
    // So that a script whose variable is empty does not freeze everything.
    if (hasScope(invocation) == invocation.has("all"))
        return Error::invalid("give either --all, or --group or --label");
    NewFreeze request{.reason = invocation.value("reason"), .duration = 1h};
    std::optional<Duration> timeout;
    const auto parseTime = [](const QString &text) {
        const Result<TimeZone> zone = TimeZone::system();
        return zone ? zone->parseTime(text) : parseInstant(text);
    };
    for (const Result<> &read :
         {invocation.read("for", parseDuration, request.duration), invocation.read("from", parseTime, request.from),
          invocation.read("on-thaw", parseEnum<Misfire>, request.onThaw),
          invocation.read("timeout", parseDuration, timeout), assignFrom(scopeOf(invocation), request.scope)}) {
        if (!read)
            return read;
    }
    const Result<FreezeStatus> status = invocation.call(&ApiClient::freeze, request);
    if (!status)
        return status.error();
    const Freeze &freeze = status->freeze;
    printRemark("Frozen from " + Wording::time(freeze.from) + " until " + Wording::time(freeze.until));
    printLine(freeze.id.text());
    return invocation.has("wait") ? waitUntilQuiet(invocation, freeze.id, timeout) : Result<>();
}

Result<> quiesce(Invocation &invocation)
{
    std::optional<Duration> timeout;
    const Result<> read = invocation.read("timeout", parseDuration, timeout);
    const Result<FreezeId> id = read ? freezeNamed(invocation) : read.error();
    return id ? waitUntilQuiet(invocation, *id, timeout) : id.error();
}

Result<> endFreeze(Invocation &invocation)
{
    Thaw thaw;
    const Result<> read = invocation.read("on-thaw", parseEnum<Misfire>, thaw.onThaw);
    const Result<FreezeId> id = read ? freezeNamed(invocation) : read.error();
    return id ? confirm(invocation.call(&ApiClient::thaw, *id, thaw), "Ended freeze " + id->text()) : id.error();
}

} // namespace

std::vector<Command> freezeCommands()
{
    return {{"freezes", {}, "List the freezes that have not ended", {}, {jsonOption(), csvOption()}, listFreezes},
            {"freeze",
             {},
             "Hold the fires of many jobs for a time, and print the freeze's id",
             "Fires that have started go on, and each job stays on or off.",
             scopeOptions()
                 + QList<QCommandLineOption>{{"all", "All jobs."},
                                             {"reason", "For others to read. Required.", "TEXT"},
                                             {"from", "Default: now.", "TIME"},
                                             {"for", "Default: 1h.", "DURATION"},
                                             onThawOption("once."),
                                             {"wait", "Wait until none of its jobs is running."},
                                             timeoutOption()},
             addFreeze},
            {"quiesce",
             {"ID"},
             "Wait until a freeze has begun and none of its jobs is running",
             {},
             {timeoutOption()},
             quiesce},
            {"thaw", {"ID"}, "End a freeze early", {}, {onThawOption("as the freeze says.")}, endFreeze}};
}

} // namespace carillon
