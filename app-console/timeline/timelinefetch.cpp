#include "timelinefetch.h"

#include "background.h"

#include <ranges>

namespace carillon {

namespace {

constexpr int mostLanes = 300;
constexpr size_t mostRuns = 5000;

class TimelineFetch : public std::enable_shared_from_this<TimelineFetch>
{
public:
    TimelineFetch(ApiClient &api, TimelineQuestion question, const QObject *context, Callback<TimelineContent> done)
        : m_api(api)
        , m_question(std::move(question))
        , m_context(context)
        , m_done(std::move(done))
    {}

    void fetchPast()
    {
        m_api.totals(m_question.stretch, m_context, appendingTo(m_totals, &TimelineFetch::fetchComing));
    }

private:
    /// A callback that keeps a page's items and its cursor, and goes on.
    template<class Item>
    Callback<Page<Item>> appendingTo(std::vector<Item> &items, void (TimelineFetch::*next)())
    {
        return [self = shared_from_this(), &items, next](Result<Page<Item>> page) {
            if (!page) {
                self->m_done(page.error());
                return;
            }
            items.append_range(std::views::as_rvalue(page->items));
            self->m_cursor = page->next;
            (*self.*next)();
        };
    }

    void fetchComing()
    {
        m_api.forecast(m_question.stretch, m_context,
                       appendingTo(m_totals, m_question.only ? &TimelineFetch::fetchJobs : &TimelineFetch::finish));
    }

    void fetchJobs()
    {
        m_api.jobs({.filter = {m_question.only->spec.name}, .isBrief = true, .limit = mostLanes}, m_context,
                   appendingTo(m_jobs, &TimelineFetch::startOnRuns));
    }

    void startOnRuns()
    {
        m_hasMoreJobs = !std::exchange(m_cursor, {}).isEmpty();
        fetchRuns();
    }

    void fetchRuns()
    {
        const RunQuery query{.group = m_question.only->spec.name,
                             .from = m_question.stretch.from,
                             .to = std::chrono::ceil<std::chrono::minutes>(m_question.stretch.to),
                             .cursor = m_cursor,
                             .limit = largestPage};
        m_api.runs(query, m_context, appendingTo(m_runs, &TimelineFetch::goOnWithRuns));
    }

    void goOnWithRuns()
    {
        if (!m_cursor.isEmpty() && m_runs.size() < mostRuns)
            fetchRuns();
        else
            finish();
    }

    void finish()
    {
        inBackground(m_context, [self = shared_from_this()] { return self->content(); }, m_done);
    }

    TimelineContent content() const
    {
        const Duration step = m_question.stretch.step;
        if (!m_question.only)
            return {marksOf(m_totals, step, {}), lanesOfGroups(m_question.groups, m_totals, step)};
        return {marksOf(m_totals, step, m_question.only->id),
                lanesOfJobs(m_jobs, m_runs, m_question.stretch, m_question.now, m_question.calendars),
                m_cursor.isEmpty() ? std::nullopt : std::optional(m_runs.back().due), m_hasMoreJobs};
    }

    ApiClient &m_api;
    TimelineQuestion m_question;
    const QObject *m_context;
    Callback<TimelineContent> m_done;
    std::vector<RunTotal> m_totals;
    std::vector<Job> m_jobs;
    std::vector<Run> m_runs;
    QString m_cursor;
    bool m_hasMoreJobs = false;
};

} // namespace

void fetchTimeline(ApiClient &api, const TimelineQuestion &question, const QObject *context,
                   const Callback<TimelineContent> &done)
{
    std::make_shared<TimelineFetch>(api, question, context, done)->fetchPast();
}

} // namespace carillon
