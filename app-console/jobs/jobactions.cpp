#include "jobactions.h"

#include "alarms/silencequestion.h"
#include "filters/filterterms.h"
#include "look/words.h"
#include "planning/backfillquestion.h"
#include "planning/freezeoverride.h"
#include "whyquestion.h"
#include "widgets/question.h"
#include "widgets/textblock.h"

#include <QApplication>
#include <QClipboard>

namespace carillon {

JobActions::JobActions(QWidget *owner, Connection &connection, Navigator &navigator)
    : QObject(owner)
    , m_owner(owner)
    , m_connection(connection)
    , m_navigator(navigator)
    , create(action(owner, {"newJob", TR("New job"), Symbol::Add, QKeySequence::New},
                    [this] {
                        m_navigator.editNewJob(
                            {.group = m_jobs.empty() ? QString() : m_jobs.front().spec.group, .script = Script()});
                    }))
    , edit(terse(
          action(owner, {"editJob", TR("Edit job"), Symbol::Edit}, [this] { m_navigator.editJob(m_jobs.front().id); })))
    , editScript(terse(action(owner, {"editScript", TR("Edit script"), Symbol::Script},
                              [this] { m_navigator.editJob(m_jobs.front().id, EditorPart::Script); })))
    , duplicate(terse(action(owner, {"duplicateJob", TR("Duplicate job"), Symbol::Copy, Qt::CTRL | Qt::Key_D},
                             [this] {
                                 withWholeJob([this](Job job) {
                                     job.spec.name += "-copy";
                                     m_navigator.editNewJob(job.spec);
                                 });
                             })))
    , runOnce(action(owner, {"runOnce", TR("Run once…"), Symbol::Play, Qt::CTRL | Qt::Key_R},
                     [this] {
                         if (m_jobs.size() > 1)
                             askToRunAll();
                         else
                             withWholeJob(std::bind_front(&JobActions::askToRun, this));
                     }))
    , start(action(owner, {"startJob", TR("Start"), Symbol::Power}, [this] { setEnabled(true); }))
    , stop(action(owner, {"stopJob", TR("Stop"), Symbol::Pause}, [this] { setEnabled(false); }))
    , toggle(action(owner, {"toggleJob", TR("Start or stop"), Symbol::None, Qt::CTRL | Qt::Key_E},
                    [this] { setEnabled(std::ranges::none_of(m_jobs, &Job::enabled)); }))
    , showRuns(action(
          owner, {"showRuns", TR("Show runs"), Symbol::Runs},
          [this] { m_navigator.showScreen(Screen::Runs, FilterTerm{"job", m_jobs.front().spec.fullName()}.text()); }))
    , latestLog(terse(action(owner, {"latestLog", TR("Open latest log"), Symbol::Log, Qt::CTRL | Qt::Key_L},
                             [this] { openLatestLog(); })))
    , copyLink(action(owner, {"copyJobLink", TR("Copy link to job"), Symbol::Link},
                      [this] { QApplication::clipboard()->setText(m_connection.linkTo(m_jobs.front().id)); }))
    , silence(action(owner, {"silenceJob", TR("Silence alarms…"), Symbol::Alarms},
                     [this] {
                         const Job &job = m_jobs.front();
                         new SilenceQuestion(m_owner, m_connection, m_navigator,
                                             {job.spec.group, job.id, job.spec.fullName()});
                     }))
    , why(action(owner, {"whyJob", TR("Why did it run, or not?"), Symbol::Question},
                 [this] { new WhyQuestion(m_owner, m_connection, m_jobs.front()); }))
    , backfill(action(owner, {"backfillJob", TR("Backfill…"), Symbol::Planning},
                      [this] { new BackfillQuestion(m_owner, m_connection, m_navigator, m_jobs.front()); }))
    , remove(terse(action(owner, {"deleteJob", TR("Delete job…"), Symbol::Delete, QKeySequence::Delete},
                          [this] { askToRemove(); })))
{
    connect(&connection, &Connection::stateChanged, this, &JobActions::updateActions);
    inEachLanguage(owner, [this] { updateActions(); });
}

QList<QAction *> JobActions::menu() const
{
    return {runOnce,   backfill, start,    stop, toggle,    silence,  nullptr, edit,  editScript,
            duplicate, nullptr,  showRuns, why,  latestLog, copyLink, nullptr, remove};
}

void JobActions::setSelection(const Selection &selection)
{
    m_jobs = selection.jobs;
    updateActions();
}

void JobActions::updateActions()
{
    const QString needsOne = m_jobs.size() == 1 ? QString() : tr("Select one job.");
    const auto firstOf = [](const QString &one, const QString &other) { return one.isEmpty() ? other : one; };
    const auto ifNoneIs = [&](bool isEnabled, const QString &reason) {
        return !std::ranges::contains(m_jobs, isEnabled, &Job::enabled) ? reason : QString();
    };
    allow(create, m_connection.refusal(Role::Editor));
    for (QAction *each : {edit, showRuns, why, latestLog, copyLink})
        allow(each, needsOne);
    allow(
        editScript,
        firstOf(needsOne, !m_jobs.empty() && m_jobs.front().spec.script ? QString() : tr("This job runs a handler.")));
    allow(duplicate, firstOf(needsOne, m_connection.refusal(Role::Editor)));
    allow(runOnce, refusal(Role::Operator));
    allow(toggle, refusal(Role::Operator));
    for (QAction *each : {silence, backfill})
        allow(each, firstOf(needsOne, refusal(Role::Operator)));
    allow(start, firstOf(refusal(Role::Operator), ifNoneIs(false, tr("It is on already."))));
    // Stopping also takes a job off the list of failing ones, and out of the cut-over.
    const bool stopMatters =
        std::ranges::any_of(m_jobs, [](const Job &job) { return job.trouble || job.awaitsCutOver; });
    allow(stop, firstOf(refusal(Role::Operator), stopMatters ? QString() : ifNoneIs(true, tr("It is off already."))));
    allow(remove, refusal(Role::Editor));
}

QString JobActions::refusal(Role needed) const
{
    for (const Job &job : m_jobs) {
        if (const QString reason = m_connection.refusal(needed, job.spec.group); !reason.isEmpty())
            return reason;
    }
    return m_jobs.empty() ? tr("Select a job.") : QString();
}

QStringList JobActions::names() const
{
    QStringList all;
    for (const Job &job : m_jobs)
        all.append(job.spec.fullName());
    return all;
}

void JobActions::withWholeJob(const std::function<void(const Job &)> &use)
{
    m_connection.api().job(m_jobs.front().id, this,
                           [this, use, name = m_jobs.front().spec.fullName()](const Result<Job> &job) {
                               if (job)
                                   use(*job);
                               else
                                   m_navigator.report(tr("Load %1").arg(name), job.error());
                           });
}

std::vector<Batch::Step>
JobActions::stepsFor(const std::vector<Job> &jobs, const QString &what,
                     const std::function<void(JobId, const QObject *, const Callback<> &)> &perform)
{
    std::vector<Batch::Step> steps;
    std::ranges::transform(jobs, std::back_inserter(steps), [&](const Job &job) {
        return Batch::Step{what.arg(job.spec.fullName()), std::bind_front(perform, job.id)};
    });
    return steps;
}

void JobActions::setEnabled(bool isEnabled)
{
    const auto steps =
        stepsFor(m_jobs, isEnabled ? tr("Start %1") : tr("Stop %1"),
                 [this, isEnabled](JobId job, const QObject *context, const Callback<> &done) {
                     m_connection.api().setEnabled(job, isEnabled, context, Batch::ignoringReply<Job>(done));
                 });
    if (m_jobs.size() == 1) {
        new Batch(this, m_navigator, steps);
        return;
    }
    const int count = int(m_jobs.size());
    auto *question = new Question(
        m_owner, isEnabled ? tr("Start %n job(s)?", nullptr, count) : tr("Stop %n job(s)?", nullptr, count),
        isEnabled ? tr("Start") : tr("Stop"));
    question->explain(Words::someOf(names()));
    question->confirm([this, steps] { new Batch(this, m_navigator, steps); });
}

void JobActions::askToRun(const Job &job)
{
    auto *question = new Question(m_owner, tr("Run %1 once").arg(job.spec.fullName()), tr("Run", "verb"));
    auto *param = new TextBlock(4);
    param->setText(job.spec.param);
    QComboBox *executor = comboBox({TR("As the job's route decides")});
    if (const Group *group = m_connection.group(job.spec.group)) {
        for (const ExecutorStatus &each : group->executors) {
            if (each.takesRuns())
                executor->addItem(each.address, each.address);
        }
    }
    question->form().add("param", TR("Parameter"), param);
    question->form().add("executor", TR("Executor"), executor);
    QCheckBox *ignoreFreeze = addFreezeOverride(*question, m_connection);
    question->ask([=, this] {
        const RunRequest request{param->text() == job.spec.param ? std::nullopt : std::optional(param->text()),
                                 executor->currentData().toString(), ignoreFreeze->isChecked()};
        m_connection.api().startRun(job.id, request, question, question->finisher<Run>([this, job](const Run &run) {
            m_navigator.report(tr("Run %1").arg(job.spec.fullName()), {});
            m_navigator.openLog(run.id);
        }));
    });
    question->button().setFocus();
}

void JobActions::askToRunAll()
{
    auto *question = new Question(m_owner, tr("Run %n job(s) once?", nullptr, int(m_jobs.size())), tr("Run", "verb"));
    question->explain(Words::someOf(names()));
    question->confirm([this, jobs = m_jobs] {
        new Batch(this, m_navigator,
                  stepsFor(jobs, tr("Run %1"), [this](JobId job, const QObject *context, const Callback<> &done) {
                      m_connection.api().startRun(job, {}, context, Batch::ignoringReply<Run>(done));
                  }));
    });
}

void JobActions::askToRemove()
{
    auto *question = new Question(m_owner, tr("Delete %n job(s)?", nullptr, int(m_jobs.size())), tr("Delete"),
                                  Question::Kind::Destructive);
    question->explain(Words::someOf(names()));
    question->explain(tr("This cannot be undone. Past runs stay in the history."), Tone::Muted);
    question->confirm([this, jobs = m_jobs] {
        new Batch(this, m_navigator,
                  stepsFor(jobs, tr("Delete %1"), [this](JobId job, const QObject *context, const Callback<> &done) {
                      m_connection.api().deleteJob(job, context, Batch::ignoringReply<Nothing>(done));
                  }));
    });
}

void JobActions::openLatestLog()
{
    const Job &job = m_jobs.front();
    const RunStates withLogs{RunState::Running,  RunState::Succeeded, RunState::Failed,
                             RunState::TimedOut, RunState::Killed,    RunState::Lost};
    m_connection.api().runs(
        {.job = job.id, .states = withLogs, .limit = 1}, this,
        [this, name = job.spec.fullName()](const Result<Page<Run>> &runs) {
            if (runs && !runs->items.empty())
                m_navigator.openLog(runs->items.front().id);
            else
                m_navigator.report(tr("Open the log of %1").arg(name),
                                   runs ? Error{ErrorCode::NotFound, {}, tr("the job has not run yet")} : runs.error());
        });
}

} // namespace carillon
