#include "agendatable.h"

#include "look/words.h"
#include "schedulewording.h"

namespace carillon {

AgendaTable::AgendaTable(const QString &name, const ViewContext &context)
    : Table(name, TR("Next fires"))
    , m_connection(context.connection)
    , m_model(adopt(new PagedModel<Job>(
          this,
          ListModel<Job>::Columns{
              {{TR("Due"), 18}, [this](const Job &job) { return Cell(Words::time(job.nextFire, m_connection.now())); }},
              {{TR("Job"), 34}, [](const Job &job) { return Cell(job.spec.fullName()); }},
              {{TR("Next fire"), 14},
               [this](const Job &job) {
                   const Instant now = m_connection.now();
                   return job.nextFire > now ? Cell(Words::distance(job.nextFire, now)) : Cell(tr("now"), Tone::Accent);
               }},
              {{TR("Schedule"), 50},
               [](const Job &job) { return Cell(ScheduleWording::of(job.spec.schedule), Tone::Muted); }}})))
{
    setEmptyState(TR("Nothing is scheduled."));
    repaintEverySecond();
    watch(m_model.request());
    m_connection.keepLive(m_model.request(), [this](const Change &change) {
        return touchesJobs(change) || (m_model.rowCount() > 0 && m_model.at(0).nextFire <= m_connection.now());
    });
    connect(this, &Table::activated, this,
            [this, &navigator = context.navigator](int index) { navigator.showJob(m_model.at(index).id); });
    setGroup({});
}

void AgendaTable::setGroup(const QString &group)
{
    const auto all = pagesOf(m_connection.api(), &ApiClient::jobs,
                             JobQuery{{.group = group, .state = JobState::On}, JobOrder::NextFire, false, true});
    m_model.setSource([all](const QString &cursor, int limit, const QObject *context, const Callback<Page<Job>> &done) {
        all(cursor, limit, context, [done](Result<Page<Job>> page) {
            // Those that will not fire come last.
            if (page && std::erase_if(page->items, [](const Job &job) { return !job.nextFire; }) > 0)
                page->next.clear();
            done(std::move(page));
        });
    });
}

} // namespace carillon
