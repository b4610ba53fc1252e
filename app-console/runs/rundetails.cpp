#include "rundetails.h"

#include "look/words.h"
#include "runtable.h"
#include "wording.h"

namespace carillon {

RunDetails::RunDetails(const ViewContext &context)
    : m_connection(context.connection)
    , m_table(new Table("relatedRuns", TR("Shards, attempts, parent and children")))
    , m_related(m_table->adopt(
          new ListModel<Run>({RunTable::columns(m_connection)[RunTable::State],
                              RunTable::columns(m_connection)[RunTable::Id],
                              {{TR("Related run"), 30}, [this](const Run &run) { return Cell(relation(run)); }},
                              RunTable::columns(m_connection)[RunTable::Took]})))
    , m_request(
          m_table,
          [this](const QObject *guard, const Callback<std::vector<Run>> &done) {
              std::vector<RunQuery> queries{{.parent = m_run->fire}, {.fire = m_run->fire, .limit = largestPage}};
              if (m_run->parent)
                  queries.push_back({.ids = IdSet::of({m_run->parent->value})});
              fetchRelated(std::move(queries), {}, guard, done);
          },
          [this](std::vector<Run> runs) { m_related.setItems(std::move(runs)); }, 1s)
{
    auto *hint = new Label(TR("Select one run to see its story."), Tone::Muted);
    hint->setAlignment(Qt::AlignCenter);
    m_story->setObjectName("story");
    m_stack->addWidget(hint);
    m_stack->addWidget(
        splitter("runDetailsSplit", Qt::Horizontal,
                 {grow(scrolling(sheet(padded(column({m_title, grow(m_story)}), 1.5))), 6), grow(m_table, 5)}));
    m_table->watch(m_request);
    connect(m_table, &Table::activated, this,
            [this, &navigator = context.navigator](int index) { navigator.showRun(m_related.at(index).id); });
    m_connection.keepLive(m_request, touchesRuns);
    inEachLanguage(this, [this] { tellStory(); });
}

void RunDetails::setRun(const Run *run)
{
    const bool isAnotherFire = run && (!m_run || m_run->fire != run->fire);
    m_run = run ? std::optional(*run) : std::nullopt;
    m_stack->setCurrentIndex(run ? 1 : 0);
    tellStory();
    if (isAnotherFire) {
        m_related.setItems({});
        m_request.reload();
    }
}

void RunDetails::fetchRelated(std::vector<RunQuery> queries, std::vector<Run> found, const QObject *context,
                              const Callback<std::vector<Run>> &done)
{
    if (queries.empty()) {
        done(std::move(found));
        return;
    }
    const RunQuery query = queries.back();
    queries.pop_back();
    m_connection.api().runs(query, context, [=, this](const Result<Page<Run>> &page) mutable {
        if (!page) {
            done(page.error());
            return;
        }
        found.insert(found.end(), page->items.rbegin(), page->items.rend());
        fetchRelated(std::move(queries), std::move(found), context, done);
    });
}

QString RunDetails::relation(const Run &other) const
{
    if (!m_run)
        return {};
    if (other.fire == m_run->fire) {
        const QString attempt = tr("Attempt %1").arg(other.attempt);
        return other.shards > 1 ? tr("%1, shard %2 of %3").arg(attempt).arg(other.shard).arg(other.shards) : attempt;
    }
    if (other.id == m_run->parent)
        return m_run->cause == Cause::Rerun ? tr("The original") : tr("Parent: %1").arg(other.jobName);
    return other.cause == Cause::Rerun ? tr("A repeat") : tr("Child: %1").arg(other.jobName);
}

QString RunDetails::origin(const Run &run) const
{
    if (run.dueCount > 1)
        return tr("The first of %Ln due time(s), up to %1", nullptr, int(std::min<qint64>(run.dueCount, INT_MAX)))
            .arg(Words::time(run.lastDue, m_connection.now()));
    switch (run.cause) {
    case Cause::Schedule:
        return tr("Due by the schedule");
    case Cause::Manual:
        return tr("Started on request");
    case Cause::Parent:
        return tr("The due time of its flow; a parent's end has caused it");
    case Cause::Misfire:
        return tr("Due by the schedule, and made up for late");
    case Cause::Rerun:
        return tr("The due time of the fire that this one repeats");
    case Cause::Imported:
        return tr("Triggered by XXL-JOB");
    case Cause::Backfill:
        return tr("A past due time, run by a backfill");
    }
    Q_UNREACHABLE();
}

void RunDetails::tellStory()
{
    if (!m_run)
        return;
    const Run &run = *m_run;
    const Instant now = m_connection.now();
    const StatusLook look = lookOf(run.state);
    const QString part = Wording::part(run);
    m_title->setText(tr("Run %1 of %2").arg(run.id.text(), run.jobName) + (part.isEmpty() ? part : u"  ·  "_s + part));

    QList<Facts::Fact> story{{Words::time(run.due, now), origin(run)}};
    if (run.sentAt)
        story.append(
            {Words::time(run.sentAt, now),
             (run.chosenExecutor.isEmpty() ? tr("Routed to %1") : tr("Sent to %1, as requested")).arg(run.executor)});
    if (run.startedAt)
        story.append({Words::time(run.startedAt, now), tr("Started")});
    const bool hasRun = run.endedAt && run.duration(now);
    story.append({run.endedAt ? Words::time(run.endedAt, now) : tr("Now"),
                  hasRun ? tr("%1 after %2").arg(look.word, Wording::duration(run, now)) : look.word, look.tone});
    story += QList<Facts::Fact>{
        {tr("Reason"), Wording::why(run)},
        {tr("Waited"), run.waitedFor ? Wording::reason(*run.waitedFor) : QString()},
        {tr("Waits until"), Words::time(run.waitUntil, now)},
        {tr("Being killed"), run.killReason && isOpen(run.state) ? Wording::reason(*run.killReason) : QString()},
        {tr("Progress"), run.progress && isOpen(run.state) ? QString::number(*run.progress) + u'%' : QString()},
        {tr("Message"), run.message},
        {tr("Result"), run.result},
        {tr("Whole fire"), run.outcome && run.outcome != run.state ? Words::of(*run.outcome) : QString()},
        {tr("Parameter"), run.param.value_or(QString())},
        {tr("Job version"), Words::number(run.revision)}};
    m_story->setFacts(story);
}

} // namespace carillon
