#include "stockroutes.h"

#include "actions.h"
#include "executorclient.h"
#include "jobstore.h"
#include "logrequest.h"
#include "membership.h"
#include "runsearch.h"
#include "runstore.h"
#include "stockpage.h"

namespace carillon {

namespace {

/// Counting all of a long history would take seconds.
constexpr int mostCountedAhead = StockPaging::mostRows + 1;
constexpr int deepestStart = 1'000'000;

struct ListForm
{
    GroupId group;
    JobId job;
    int status = 0;
    QString period;
    StockPaging paging;
};

struct RunRow
{
    RunId id;
    GroupId group;
    JobId job;
    std::optional<QString> executor;
    QString handler;
    QString param;
    std::optional<QString> shard;
    int retriesLeft = 0;
    QString triggerTime;
    int triggerCode = 0;
    QString triggerMessage;
    std::optional<QString> handleTime;
    int handleCode = 0;
    QString handleMessage;
    int alarmStatus = 0;
};

struct LogForm
{
    RunId run;
    int firstLine = 1;
};

struct LogReply
{
    LogLines lines;
    bool isEnd = false;
};

} // namespace

template<>
constexpr auto jsonFields<ListForm> =
    std::tuple{field("jobGroup", &ListForm::group), field("jobId", &ListForm::job),
               field("logStatus", &ListForm::status), field("filterTime", &ListForm::period),
               embeddedFields(&ListForm::paging)};

template<>
constexpr auto jsonFields<RunRow> = std::tuple{
    field("id", &RunRow::id),
    field("jobGroup", &RunRow::group),
    field("jobId", &RunRow::job),
    field("executorAddress", &RunRow::executor),
    field("executorHandler", &RunRow::handler),
    field("executorParam", &RunRow::param),
    field("executorShardingParam", &RunRow::shard),
    field("executorFailRetryCount", &RunRow::retriesLeft),
    field("triggerTime", &RunRow::triggerTime),
    field("triggerCode", &RunRow::triggerCode),
    field("triggerMsg", &RunRow::triggerMessage),
    field("handleTime", &RunRow::handleTime),
    field("handleCode", &RunRow::handleCode),
    field("handleMsg", &RunRow::handleMessage),
    field("alarmStatus", &RunRow::alarmStatus),
};

template<>
constexpr auto jsonFields<LogForm> =
    std::tuple{requiredField("logId", &LogForm::run), field("fromLineNum", &LogForm::firstLine)};

template<>
constexpr auto jsonFields<LogReply> = std::tuple{embeddedFields(&LogReply::lines), field("end", &LogReply::isEnd)};

namespace {

Result<RunQuery> queryOf(Database &database, const ListForm &form)
{
    using enum RunState;
    constexpr std::array<RunStates, 4> statesByStatus{
        {{}, {Succeeded}, {Failed, TimedOut, Killed, Lost, Skipped, Missed}, openStates}};
    RunQuery query{.states = statesByStatus[form.status >= 1 && form.status <= 3 ? form.status : 0]};
    if (form.job.value > 0)
        query.job = form.job;
    if (form.period.trimmed().isEmpty())
        return query;

    const Result<TimeZone> zone = stockZone(database);
    const Result<Instant> from = zone ? zone->parseTime(form.period.section(" - ", 0, 0)) : zone.error();
    const Result<Instant> to = from ? zone->parseTime(form.period.section(" - ", 1)) : from;
    if (!to)
        return to.error().within("filterTime");
    query.from = *from;
    query.to = *to + 1s;
    return query;
}

/// Messages are escaped, because XXL-JOB's are HTML and its clients show them as that.
RunRow rowOf(const Run &run, const JobSpec &spec)
{
    RunRow row{.id = run.id,
               .group = run.group,
               .job = run.job,
               .handler = spec.handler,
               .param = run.param.value_or(spec.param),
               .retriesLeft = std::max(spec.retries - run.attempt + 1, 0),
               .triggerTime = stockTime(run.sentAt.value_or(run.due))};
    if (!run.executor.isEmpty())
        row.executor = run.executor;
    if (run.shards > 1 || spec.route == Route::Broadcast)
        row.shard = u"%1/%2"_s.arg(run.shard).arg(run.shards);
    row.triggerMessage =
        nameOf(run.cause) + ": " + nameOf(run.state) + (run.reason ? ", " + nameOf(*run.reason) : QString());
    row.handleMessage = run.message.toHtmlEscaped();
    if (isOpen(run.state)) {
        row.triggerCode = run.isPlaced() ? wireSuccess : 0;
    } else if (!run.sentAt || run.reason == Reason::Refused || run.state == RunState::Skipped
               || run.state == RunState::Missed) {
        row.triggerCode = wireFailure;
    } else {
        row.triggerCode = wireSuccess;
        row.handleCode = wireCodeOf(run.state);
        row.handleTime = stockTime(run.endedAt.value_or(*run.sentAt));
    }
    return row;
}

Result<HttpResponse> listRuns(Database &database, const Rights &allRights, Instant, const ListForm &form)
{
    const int first = form.paging.first();
    if (first > deepestStart)
        return Error{ErrorCode::Invalid, "start", u"is past %1; narrow the list with filterTime"_s.arg(deepestStart)};
    const Rights rights = form.group.value > 0 && form.job.value <= 0 ? allRights.narrowedTo(form.group) : allRights;
    const Result<RunQuery> query = queryOf(database, form);
    const auto ids = query
        ? RunSearch(database, rights).newestIds(*query, std::numeric_limits<qint64>::max(), first + mostCountedAhead)
        : query.error();
    const Result<int> count = ids ? form.paging.rowsOf(std::ssize(*ids)) : ids.error();
    if (!count)
        return count.error();
    const auto start = ids->begin() + std::min<qsizetype>(first, std::ssize(*ids));
    const Result<std::vector<Run>> runs = RunStore(database).findAll(IdSet::of({start, start + *count}));
    if (!runs)
        return runs.error();

    std::map<std::pair<JobId, int>, JobRevision> revisions;
    std::vector<RunRow> rows;
    for (const Run &run : *runs) {
        const auto [known, isNew] = revisions.try_emplace({run.job, run.revision});
        if (const Result<> read =
                isNew ? assignFrom(JobStore(database).revision(run.job, run.revision), known->second) : Result<>();
            !read)
            return read.error();
        rows.push_back(rowOf(run, known->second.spec));
    }
    std::ranges::sort(rows, std::greater(), &RunRow::id);
    return stockPageOf(form.paging, std::ssize(*ids), toJson(rows));
}

Result<LogReply> replyOf(const Result<Envelope> &reply, const Run &run, int firstLine)
{
    if (!reply || !reply->log)
        return reply ? Error{ErrorCode::Protocol, run.executor, reply->message} : reply.error();
    QString text = reply->log->text;
    // It may have been asked for one line more.
    if (text.endsWith(u'\n') && reply->log->lastLine - text.count(u'\n') == firstLine - 2)
        text = text.section(u'\n', 1);
    const bool isNew = !text.isEmpty() && reply->log->lastLine >= firstLine;
    const bool isEnd = !isOpen(run.state) && !isNew;
    return LogReply{
        {firstLine, isNew ? reply->log->lastLine : firstLine - 1, isNew ? text.toHtmlEscaped() : QString(), isEnd},
        isEnd};
}

/// From the run's own executor, whichever address the caller names.
void readLog(const Services &services, const ApiCall &call, const LogForm &form)
{
    using Place = std::pair<Run, std::optional<Endpoint>>;
    const auto locate = [id = form.run, rights = call.actor.rights,
                         &keys = services.keys](Database &database) -> Result<Place> {
        const Result<Run> run = RunStore(database).find(id, rights);
        if (!run || !run->sentAt)
            return run ? Result<Place>(Place{*run, {}}) : run.error();
        const Result<Endpoint> executor = endpointOf(database, keys, *run);
        return executor ? Result<Place>(Place{*run, *executor}) : executor.error();
    };
    const int line = std::max(form.firstLine, 1);
    services.readers.run(
        locate, call.responder.lifetime(), [&services, line, responder = call.responder](const Result<Place> &place) {
            if (!place || !place->second) {
                responder.send(
                    stockResponseOf(place ? replyOf(Envelope{.log = LogLines()}, place->first, line) : place.error()));
                return;
            }
            auto *client = new ExecutorClient(*place->second, services.trust, services.clock);
            client->setParent(responder.lifetime());
            // The npm package starts after the line that it is asked for.
            const int asked = place->second->runtime == Runtime::Node ? line - 1 : line;
            const RunKey key{place->first.id, {*place->first.sentAt}};
            client->post({.target = "log",
                          .body = toJson(LogLinesRequest{key, key.sentAt, asked}),
                          .largestReply = largestLogLines},
                         client, [responder, line, run = place->first](const Result<HttpResponse> &response) {
                             responder.send(stockResponseOf(replyOf(Envelope::of(response), run, line)));
                         });
        });
}

Result<> killOne(SchedulerState &state, const Actor &actor, const IdForm<RunTag> &form)
{
    return withoutPayload(killById(state, actor, form.id, {}));
}

} // namespace

void addStockRunRoutes(RouteTable &table, const Services &services)
{
    table.add(webRoute("/joblog/pageList", reading(services, listRuns), Work::Reads));
    table.add(webRoute("/joblog/logDetailCat", stockHandler<LogForm>(std::bind_front(readLog, std::cref(services))),
                       Work::Reads));
    table.add(webRoute("/joblog/logKill", committing(services, killOne), Work::Changes));
}

} // namespace carillon
