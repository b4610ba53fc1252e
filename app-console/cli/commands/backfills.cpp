#include "commandtable.h"
#include "stretch.h"
#include "whywording.h"
#include "wording.h"

namespace carillon {

namespace {

constexpr Duration lookInterval = 500ms;

QString progressOf(const Backfill &backfill)
{
    return u"%1 of %2 succeeded, %3 did not"_s.arg(backfill.succeeded).arg(backfill.count).arg(backfill.failed);
}

Result<BackfillRequest> requestOf(const Invocation &invocation, const TimeZone &zone)
{
    if (!invocation.has("from"))
        return Error::invalid("give --from");
    const Instant now = invocation.clock().now();
    const auto parse = [&](const QString &text) { return Stretch::parse(text, zone, now); };
    Stretch first;
    Stretch last{now, now};
    const Result<qint64> concurrency = invocation.number("concurrency", 1, 1, BackfillRequest::mostAtOnce);
    for (const Result<> &read : {invocation.read("from", parse, first), invocation.read("to", parse, last)}) {
        if (!read)
            return read.error();
    }
    if (!concurrency)
        return concurrency.error();
    return BackfillRequest{first.from, last.to, int(*concurrency), invocation.has("children")};
}

Result<> preview(Invocation &invocation, const Job &job, const BackfillRequest &request)
{
    const Result<BackfillPreview> preview = invocation.call(&ApiClient::previewBackfill, job.id, request);
    if (!preview)
        return preview.error();
    if (invocation.has("json")) {
        printJson(*preview);
        return {};
    }
    Table table({"DUE", "PARAMETER"});
    for (const PlannedFire &fire : preview->fires)
        table.add({WhyWording::time(fire.due, job.spec.zone()), fire.param});
    table.print();
    printLine(u"Fires: %1, the last for %2; add --yes to run them"_s.arg(preview->count)
                  .arg(WhyWording::time(preview->last, job.spec.zone())));
    return {};
}

Result<> waitUntilEnded(Invocation &invocation, Backfill backfill)
{
    while (backfill.isActive()) {
        Invocation::pause(lookInterval);
        const Result<Page<Backfill>> page = invocation.call(&ApiClient::backfills);
        if (!page && Invocation::mayPass(page.error()))
            continue;
        if (!page)
            return page.error();
        const auto found = std::ranges::find(page->items, backfill.id, &Backfill::id);
        if (found == page->items.end())
            return Error{ErrorCode::NotFound, {}, "backfill " + backfill.id.text() + " is no longer listed"};
        if (progressOf(std::exchange(backfill, *found)) != progressOf(*found))
            printRemark(progressOf(backfill));
    }
    if (backfill.state == BackfillState::Done && backfill.failed == 0)
        return {};
    return Error{ErrorCode::Conflict, {}, "the backfill is " + nameOf(backfill.state) + ": " + progressOf(backfill)};
}

Result<> backfillJob(Invocation &invocation)
{
    const Result<Job> job = invocation.findJob(invocation.arguments().constFirst());
    const Result<TimeZone> zone = job ? Invocation::zoneOf(*job) : job.error();
    const Result<BackfillRequest> request = zone ? requestOf(invocation, *zone) : zone.error();
    if (!request)
        return request.error();
    if (!invocation.has("yes") && invocation.has("wait"))
        return Error::invalid("--wait needs --yes");
    if (!invocation.has("yes"))
        return preview(invocation, *job, *request);
    const Result<Backfill> backfill = invocation.call(&ApiClient::startBackfill, job->id, *request);
    if (!backfill)
        return backfill.error();
    if (invocation.has("json"))
        printJson(*backfill);
    else
        printLine(backfill->id.text());
    return invocation.has("wait") ? waitUntilEnded(invocation, *backfill) : Result<>();
}

Result<> listBackfills(Invocation &invocation)
{
    const auto rowOf = [](const Backfill &backfill) -> QStringList {
        return {backfill.id.text(),
                backfill.job,
                Wording::time(backfill.request.from),
                Wording::time(backfill.request.to),
                nameOf(backfill.state),
                progressOf(backfill),
                backfill.user};
    };
    return printList(invocation, itemsOf(invocation.call(&ApiClient::backfills)),
                     {"ID", "JOB", "FROM", "BEFORE", "STATE", "FIRES", "BY"}, rowOf, "There are no backfills.");
}

Result<> cancelBackfill(Invocation &invocation)
{
    const Result<qint64> id = parseInteger(invocation.arguments().constFirst(), 1, std::numeric_limits<qint64>::max());
    if (!id)
        return Error::invalid("expected a backfill's id; \"carillon backfills\" lists them");
    return confirm(invocation.call(&ApiClient::cancelBackfill, BackfillId{*id}), u"Cancelled backfill %1"_s.arg(*id));
}

} // namespace

std::vector<Command> backfillCommands()
{
    return {{"backfill",
             {"JOB"},
             "List a job's fires for a past range, and with --yes run them",
             "A time is in the job's zone, and can be a day, \"yesterday\", or an age such as 30d.",
             {{"from", "The first day or time.", "TIME"},
              {"to", "The last day or time, which is included. Default: now.", "TIME"},
              {"concurrency", "Fires at once. Default: 1.", "N"},
              {"children", "Also run the jobs that come after it."},
              {"yes", "Run them, and print the backfill's id."},
              {"wait", "Wait for its end; exit 0 only if every fire succeeded."},
              jsonOption()},
             backfillJob},
            {"backfills",
             {},
             "List the latest backfills and their progress",
             {},
             {jsonOption(), csvOption()},
             listBackfills},
            {"cancel-backfill",
             {"ID"},
             "Start no more fires of a backfill",
             "Those that have started go on.",
             {},
             cancelBackfill}};
}

} // namespace carillon
