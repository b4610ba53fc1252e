#include "jobsummary.h"

#include "look/statuslook.h"
#include "look/words.h"
#include "planwording.h"
#include "schedulewording.h"
#include "wording.h"

namespace carillon {

JobSummary::JobSummary(const ViewContext &context)
    : m_connection(context.connection)
    , m_openLog(pushButton("openLastLog", TR("Open log")))
    , m_lastRunRequest(
          this,
          [this](const QObject *guard, const Callback<Page<Run>> &done) {
              m_connection.api().runs({.job = m_job.id, .limit = 20}, guard, done);
          },
          [this](const Page<Run> &page) {
              // A job in trouble is explained by the run that caused it.
              const auto culprit = std::ranges::find_if(
                  page.items, [this](const Run &run) { return m_job.trouble && run.state == m_job.trouble->state; });
              m_lastRun = page.items.empty()
                  ? std::nullopt
                  : std::optional(culprit != page.items.end() ? *culprit : page.items.front());
              showVerdict();
              showFacts();
          },
          500ms)
{
    m_verdict->setObjectName("verdict");
    QSizePolicy keepsItsRoom = m_openLog->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_openLog->setSizePolicy(keepsItsRoom);
    setLayout(column({scrolling(
        sheet(padded(column({row({grow(m_verdict), m_openLog}), grow(row({grow(m_what), grow(m_when)}))}), 1.5)))}));
    connect(m_openLog, &QPushButton::clicked, this,
            [this, &navigator = context.navigator] { navigator.openLog(m_lastRun->id); });
    m_connection.keepLive(m_lastRunRequest, touchesRuns);
    inEachLanguage(this, [this] {
        showVerdict();
        showFacts();
    });
}

void JobSummary::setJob(const Job &job)
{
    if (std::exchange(m_job, job).id != job.id) {
        m_lastRun.reset();
        m_lastRunRequest.reload();
    }
    showVerdict();
    showFacts();
}

void JobSummary::showVerdict()
{
    m_openLog->setVisible(m_lastRun && m_lastRun->sentAt);
    m_verdict->setTone(m_job.trouble ? lookOf(m_job.trouble->state).tone : Tone::Plain);
    if (!m_lastRun) {
        m_verdict->setText(m_lastRunRequest.isLoading() ? QString() : tr("This job has not run yet."));
        return;
    }
    const Instant now = m_connection.now();
    const QString state = Words::of(m_lastRun->state);
    QStringList parts{
        m_job.trouble && m_job.trouble->state == m_lastRun->state
            ? tr("%1 since %2").arg(state, Words::time(m_job.trouble->since, now))
            : tr("Last run: %1, %2").arg(state, Words::time(m_lastRun->endedAt.value_or(m_lastRun->due), now)),
        Wording::note(*m_lastRun), QUrl(m_lastRun->executor).authority()};
    parts.removeAll(QString());
    m_verdict->setText(parts.join(u"  ·  "_s));
    m_verdict->setToolTip(plainToolTip(parts.join(u'\n')));
}

void JobSummary::showFacts()
{
    const JobSpec &spec = m_job.spec;
    const Instant now = m_connection.now();
    QStringList fires;
    for (std::optional<Instant> fire = m_job.fireAfter(now, m_connection.calendars()); fire && fires.size() < 5;
         fire = m_job.fireAfter(*fire, m_connection.calendars()))
        fires.append(Words::time(fire, now));
    const auto *cron = std::get_if<CronSchedule>(&spec.schedule);

    m_what->setFacts({{tr("Job"), spec.fullName()},
                      {tr("Title"), spec.title},
                      {tr("Task"), Words::task(spec)},
                      {tr("Parameter"), shortened(spec.param, 300)},
                      {tr("Owner"), (QStringList(spec.owner) + spec.emails).join(u"  "_s).trimmed()},
                      {tr("Labels"), spec.labels.join(", ")},
                      {tr("Route"), Words::of(spec.route)},
                      {tr("When busy"), Words::of(spec.overlap)},
                      {tr("Timeout"), spec.timeout > 0ms ? Wording::span(spec.timeout) : QString()},
                      {tr("Retries"), spec.retries > 0 ? Words::number(spec.retries) : QString()},
                      {tr("Parents"), spec.after.jobs.join(", ")},
                      {tr("Children"), spec.children.join(", ")}});
    const Window &window = spec.window;
    m_when->setFacts(
        {{tr("Schedule"), ScheduleWording::of(spec.schedule)},
         {tr("Cron"), cron ? cron->expression() : QString()},
         {tr("Calendar"),
          window.calendar ? window.calendar->name + u"  ·  "_s + PlanWording::of(window.calendar->days) : QString()},
         {tr("First day"), window.startDate ? formatDay(*window.startDate) : QString()},
         {tr("Last day"), window.endDate ? formatDay(*window.endDate) : QString()},
         {tr("Jitter"), window.jitter > 0ms ? Wording::span(spec.jitterOffset()) : QString()},
         {tr("Next fires"), m_job.enabled ? fires.join(u'\n') : tr("None while it is off")},
         {tr("Channels"), spec.alarms.channels.join(", ")},
         {tr("Longer than"), spec.alarms.longerThan > 0ms ? Wording::span(spec.alarms.longerThan) : QString()},
         {tr("Success by"),
          spec.alarms.successBy == Schedule() ? QString() : ScheduleWording::of(spec.alarms.successBy)},
         {tr("Keep runs"), spec.retention ? Wording::span(*spec.retention) : QString()}});
}

} // namespace carillon
