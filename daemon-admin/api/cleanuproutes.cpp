#include "routes.h"

#include "auditing.h"
#include "cleanupsearch.h"

namespace carillon {

namespace {

/// Finds a batch on a reader's thread, has the scheduler remove it between fires, and repeats. It belongs to its
/// request, so it stops when the caller leaves.
class CleanUpTask : public QObject
{
public:
    CleanUpTask(const Services &services, const ApiCall &call, const CleanUp &request)
        : QObject(call.responder.lifetime())
        , m_services(services)
        , m_call(call)
        , m_request(request)
    {
        services.readers.run([request](Database &database) { return CleanUpSearch::start(database, request); }, this,
                             [this](const Result<CleanUpSearch> &search) {
                                 if (search)
                                     findBatch(*search, {});
                                 else
                                     m_call.fail(search.error());
                             });
    }

private:
    void findBatch(const CleanUpSearch &search, RunId after)
    {
        m_services.readers.run([search, after](Database &database) { return search.nextBatch(database, after); }, this,
                               [this, search](const Result<std::vector<RunInGroup>> &runs) {
                                   if (runs && !runs->empty())
                                       remove(search, *runs);
                                   else if (runs)
                                       m_call.answer<CleanUpTally>()(m_tally);
                                   else
                                       fail(runs.error());
                               });
    }

    void remove(const CleanUpSearch &search, const std::vector<RunInGroup> &runs)
    {
        const auto command = [runs, actor = m_call.actor, request = m_request,
                              isFirst = m_tally.runs == 0](SchedulerState &state) {
            if (isFirst)
                audit(state, actor,
                      {.action = AuditAction::HistoryCleaned,
                       .group = request.group.value_or(QString()),
                       .job = request.job,
                       .after = fieldsOf(request)});
            state.removedRuns.append_range(runs);
            return Result<>();
        };
        m_services.scheduler.submit<void>(command, this, [this, search, runs](const Result<> &committed) {
            if (!committed) {
                fail(committed.error());
                return;
            }
            m_tally.runs += std::ssize(runs);
            findBatch(search, runs.back().run);
        });
    }

    /// Any other code would say that nothing has changed.
    void fail(const Error &error) const
    {
        const QString progress = u"it stopped after %1 runs: "_s.arg(m_tally.runs);
        m_call.fail(m_tally.runs == 0 ? error : Error{ErrorCode::NoReply, {}, progress + error.text()});
    }

    const Services &m_services;
    ApiCall m_call;
    CleanUp m_request;
    CleanUpTally m_tally;
};

void countRuns(const Services &services, const ApiCall &call, const CleanUp &request)
{
    services.read(call, [request](Database &database, const Rights &) {
        const Result<CleanUpSearch> search = CleanUpSearch::start(database, request);
        const Result<qint64> count = search ? search->count(database) : search.error();
        return count ? Result<CleanUpTally>(CleanUpTally{*count}) : count.error();
    });
}

void removeRuns(const Services &services, const ApiCall &call, const CleanUp &request)
{
    new CleanUpTask(services, call, request);
}

} // namespace

void addCleanUpRoutes(RouteTable &table, const Services &services)
{
    table.add({"GET", "/v1/cleanup", handler(services, countRuns), Access::Administrator});
    table.add({"POST", "/v1/cleanup", handler(services, removeRuns), Access::Administrator});
}

} // namespace carillon
