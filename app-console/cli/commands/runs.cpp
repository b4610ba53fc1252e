#include "commandtable.h"

#include "changewatcher.h"
#include "runoutput.h"
#include "wording.h"

#include <QThread>

namespace carillon {

namespace {

Result<RunQuery> filterOf(Invocation &invocation)
{
    RunQuery query{.group = invocation.value("group")};
    for (const Result<> &read : {invocation.read("state", RunStates::parse, query.states),
                                 invocation.read("cause", parseEnum<Cause>, query.cause),
                                 invocation.readMoment("from", query.from), invocation.readMoment("to", query.to)}) {
        if (!read)
            return read.error();
    }
    if (invocation.has("fire")) {
        const Result<RunId> id = Invocation::parseRunId(invocation.value("fire"));
        const Result<Run> run = id ? invocation.call(&ApiClient::run, *id) : id.error();
        if (!run)
            return run.error();
        query.fire = run->fire;
    }
    if (!invocation.arguments().isEmpty()) {
        const Result<Job> job = invocation.findJob(invocation.arguments().constFirst());
        if (!job)
            return job.error();
        query.job = job->id;
    }
    return query;
}

Result<std::vector<Run>> fetchRuns(Invocation &invocation, const RunQuery &filter, qint64 most)
{
    return invocation.collect<Run>(filter, most,
                                   [&](const RunQuery &query) { return invocation.call(&ApiClient::runs, query); });
}

/// Prints each run when it is first seen running, and when it has ended.
class RunPrinter
{
public:
    explicit RunPrinter(Invocation &invocation) : m_invocation(invocation) {}

    void show(const Run &run)
    {
        const auto shown = m_shown.find(run.id);
        if (run.state == RunState::Pending || (shown != m_shown.end() && shown->second == run.state))
            return;
        m_shown[run.id] = run.state;
        if (m_shown.size() > mostRemembered)
            m_shown.erase(m_shown.begin());
        if (m_invocation.has("json"))
            printJson(run);
        else
            printLine(describeRun(run, m_invocation.clock().now()));
    }

private:
    static constexpr size_t mostRemembered = 100'000;

    Invocation &m_invocation;
    std::map<RunId, RunState> m_shown;
};

Result<> followRuns(Invocation &invocation, RunQuery filter)
{
    constexpr size_t rangesPerCall = 200;
    ChangeWatcher watcher(invocation.api());
    RunPrinter printer(invocation);
    IdSet changed;
    std::optional<Error> failure;
    QObject::connect(&watcher, &ChangeWatcher::changed, &watcher,
                     [&](const Change &change) { changed.unite(change.runs); });
    QObject::connect(&watcher, &ChangeWatcher::failed, &watcher, [&](const Error &error) { failure = error; });

    while (!failure) {
        if (changed.isEmpty())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        for (const IdSet &ids : std::exchange(changed, {}).split(rangesPerCall)) {
            filter.ids = ids;
            const Result<std::vector<Run>> runs = fetchRuns(invocation, filter, std::numeric_limits<int>::max());
            if (!runs) {
                changed.unite(ids);
                QThread::msleep(500);
                continue;
            }
            std::for_each(runs->rbegin(), runs->rend(), [&](const Run &run) { printer.show(run); });
        }
    }
    return *failure;
}

Result<> listRuns(Invocation &invocation)
{
    const Result<qint64> limit = invocation.number("limit", 50, 1, std::numeric_limits<int>::max());
    const Result<RunQuery> filter = limit ? filterOf(invocation) : limit.error();
    const Result<std::vector<Run>> runs = filter ? fetchRuns(invocation, *filter, *limit) : filter.error();
    if (!runs)
        return runs.error();
    if (invocation.has("follow"))
        return followRuns(invocation, *filter);
    const auto rowOf = [now = invocation.clock().now()](const Run &run) -> QStringList {
        return {run.id.text(),          run.jobName,
                nameOf(run.state),      nameOf(run.cause),
                Wording::time(run.due), Wording::duration(run, now),
                run.executor,           Wording::part(run),
                Wording::note(run)};
    };
    return printList(invocation, runs, {"RUN", "JOB", "STATE", "CAUSE", "DUE", "TOOK", "EXECUTOR", "PART", "NOTE"},
                     rowOf, "No runs found.");
}

} // namespace

Command runsCommand()
{
    return {
        "runs",
        {"[JOB]"},
        "List runs, newest first, with skipped and missed fires",
        "Times are in this machine's zone, and in JSON in UTC.",
        {{"limit", "At most this many. Default: 50.", "N"},
         {"group", "Only this group's.", "GROUP"},
         {"from", "Only those due from this time on, or since this long ago, such as 24h.", "TIME"},
         {"to", "Only those due before this time.", "TIME"},
         {"cause", "Only those with this cause: " + allNamesOf<Cause>().join(", ") + u'.', "CAUSE"},
         {"state", "Only those in these states, as a comma list: " + allNamesOf<RunState>().join(", ") + u'.', "STATE"},
         {"fire", "Only the shards and attempts of this run's fire.", "RUN"},
         {{"f", "follow"}, "Print runs as they start and end, one a line, until interrupted."},
         jsonOption(),
         csvOption()},
        listRuns};
}

} // namespace carillon
