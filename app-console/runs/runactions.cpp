#include "runactions.h"

#include "look/words.h"
#include "planning/freezeoverride.h"
#include "views/batch.h"
#include "widgets/question.h"

#include <QApplication>
#include <QClipboard>

namespace carillon {

namespace {

/// A lost run may be going on all the same, and a first run that has ended stands for a fire that may not have.
bool canBeKilled(const Run &run)
{
    return isOpen(run.state) || run.state == RunState::Lost || (run.id == run.fire && !run.outcome);
}

} // namespace

RunActions::RunActions(QWidget *owner, Connection &connection, Navigator &navigator)
    : QObject(owner)
    , m_owner(owner)
    , m_connection(connection)
    , m_navigator(navigator)
    , openLog(action(owner, {"openLog", TR("Open log"), Symbol::Log},
                     [this] { m_navigator.openLog(m_selection.runs.front().id); }))
    , rerun(action(owner, {"rerun", TR("Run again…"), Symbol::Again}, [this] { askToRerun(); }))
    , markSucceeded(action(owner, {"markSucceeded", TR("Mark as succeeded…"), Symbol::Tick}, [this] { askToMark(); }))
    , kill(action(owner, {"kill", TR("Kill…"), Symbol::Kill, Qt::CTRL | Qt::SHIFT | Qt::Key_K},
                  [this] {
                      if (m_selection.runs.empty())
                          askToKillJobs();
                      else
                          askToKill(m_owner, m_selection.runs);
                  }))
    , showJob(terse(action(owner, {"showJob", TR("Go to job"), Symbol::Jobs},
                           [this] { m_navigator.showJob(m_selection.runs.front().job); })))
    , copyLink(terse(action(owner, {"copyRunLink", TR("Copy link to run"), Symbol::Link}, [this] {
        QApplication::clipboard()->setText(m_connection.linkTo(m_selection.runs.front().id));
    })))
{
    connect(&connection, &Connection::stateChanged, this, &RunActions::updateActions);
    inEachLanguage(owner, [this] { updateActions(); });
}

QList<QAction *> RunActions::menu() const
{
    return {openLog, showJob, copyLink, nullptr, rerun, markSucceeded, kill};
}

void RunActions::setSelection(const Selection &selection)
{
    m_selection = selection;
    updateActions();
}

void RunActions::updateActions()
{
    const std::vector<Run> &runs = m_selection.runs;
    for (QAction *each : {openLog, showJob, copyLink})
        allow(each, runs.size() == 1 ? QString() : tr("Select one run."));
    allow(rerun, refusal(runs));
    allow(markSucceeded,
          runs.size() != 1                                  ? tr("Select one run.")
              : runs.front().outcome == RunState::Succeeded ? tr("It has succeeded.")
                                                            : refusal(runs));
    const bool takesJobs = runs.empty() && !m_selection.jobs.empty();
    allow(kill,
          takesJobs ? m_connection.refusal(Role::Operator, m_selection.jobs.front().spec.group) : killRefusal(runs));
    // On the jobs' screen these keys open the job's latest log.
    openLog->setShortcut(m_selection.jobs.empty() ? QKeySequence(Qt::CTRL | Qt::Key_L) : QKeySequence());
}

QString RunActions::refusal(const std::vector<Run> &runs) const
{
    for (const Run &run : runs) {
        const Group *group = m_connection.group(run.group);
        if (const QString reason = m_connection.refusal(Role::Operator, group ? group->spec.name : QString());
            !reason.isEmpty())
            return reason;
    }
    return runs.empty() ? tr("Select a run.") : QString();
}

QString RunActions::killRefusal(const std::vector<Run> &runs) const
{
    return runs.empty() || std::ranges::any_of(runs, canBeKilled) ? refusal(runs) : tr("It has ended.");
}

bool RunActions::isOnStockExecutor(const Run &run) const
{
    const Group *group = m_connection.group(run.group);
    // One that is still waiting may be on any of them by the time of the kill.
    return !group || std::ranges::any_of(group->executors, [&](const ExecutorStatus &executor) {
        return !executor.details && (executor.address == run.executor || run.executor.isEmpty() || run.shards > 1);
    });
}

QString RunActions::nameOfRun(const Run &run)
{
    return tr("run %1 of %2").arg(run.id.text(), run.jobName);
}

void RunActions::askToKill(QWidget *parent, std::vector<Run> runs)
{
    std::erase_if(runs, std::not_fn(canBeKilled));
    QStringList names;
    std::ranges::transform(runs, std::back_inserter(names), nameOfRun);
    auto *question =
        new Question(parent, tr("Kill %n run(s)?", nullptr, int(runs.size())), tr("Kill"), Question::Kind::Destructive);
    question->explain(Words::someOf(names));
    question->explain(tr("A killed run is not retried."), Tone::Muted);
    if (std::ranges::any_of(runs, [this](const Run &run) { return isOnStockExecutor(run); }))
        question->explain(tr("A stock XXL-JOB executor cannot kill one run: it ends all of the job's runs that it has, "
                             "also queued ones."),
                          Tone::Doubtful);
    QCheckBox *wholeFire = checkBox("wholeFire", TR("Also the other shards and retries of the same fire"));
    QCheckBox *force = checkBox("force", TR("Record it as lost, without waiting for the executor"));
    wholeFire->setChecked(
        std::ranges::any_of(runs, [](const Run &run) { return !isOpen(run.state) && run.state != RunState::Lost; }));
    question->form().add(wholeFire);
    question->form().add(force);

    question->confirm([=, this] {
        std::vector<Batch::Step> steps;
        const KillRequest request{wholeFire->isChecked(), force->isChecked()};
        QSet<RunId> fires;
        for (const Run &run : runs) {
            if (request.wholeFire && fires.contains(run.fire))
                continue;
            fires.insert(run.fire);
            steps.push_back({tr("Kill %1").arg(nameOfRun(run)),
                             [this, id = run.id, request](const QObject *context, const Callback<> &done) {
                                 m_connection.api().kill(id, request, context, Batch::ignoringReply<Run>(done));
                             }});
        }
        new Batch(this, m_navigator, std::move(steps));
    });
}

void RunActions::askToKillJobs()
{
    QStringList names;
    std::vector<Batch::Step> steps;
    for (const Job &job : m_selection.jobs) {
        names.append(job.spec.fullName());
        steps.push_back({tr("Kill the runs of %1").arg(names.last()),
                         [this, id = job.id](const QObject *context, const Callback<> &done) {
                             m_connection.api().killJob(id, context, Batch::ignoringReply<KillTally>(done));
                         }});
    }
    auto *question = new Question(m_owner, tr("Kill all runs of %n job(s)?", nullptr, int(names.size())), tr("Kill"),
                                  Question::Kind::Destructive);
    question->explain(Words::someOf(names));
    question->explain(tr("This takes every run that is waiting, queued or running. The schedule stays as it is."),
                      Tone::Muted);
    question->confirm([this, steps] { new Batch(this, m_navigator, steps); });
}

void RunActions::askToRerun()
{
    QStringList names;
    std::vector<Run> fires;
    QSet<RunId> seen;
    for (const Run &run : m_selection.runs) {
        if (seen.contains(run.fire))
            continue;
        seen.insert(run.fire);
        fires.push_back(run);
        names.append(nameOfRun(run));
    }
    auto *question = new Question(m_owner, tr("Repeat %n fire(s)?", nullptr, int(names.size())), tr("Run", "verb"));
    question->explain(Words::someOf(names));
    question->explain(tr("The job runs as it is now, with that fire's parameter and due time."), Tone::Muted);
    QCheckBox *failedShards = checkBox("failedShards", TR("Only the shards that did not succeed"));
    question->form().add(failedShards);
    failedShards->setVisible(std::ranges::any_of(fires, [](const Run &run) { return run.shards > 1; }));
    QCheckBox *ignoreFreeze = addFreezeOverride(*question, m_connection);

    question->confirm([=, this] {
        const RerunRequest request{failedShards->isChecked(), ignoreFreeze->isChecked()};
        const auto repeat = [this, request, isAlone = fires.size() == 1](RunId id, const QObject *context,
                                                                         const Callback<> &done) {
            m_connection.api().rerun(id, request, context, [this, isAlone, done](const Result<Run> &started) {
                if (started && isAlone && started->reason != Reason::ShardDone)
                    m_navigator.openLog(started->id);
                Batch::ignoringReply<Run>(done)(started);
            });
        };
        std::vector<Batch::Step> steps;
        std::ranges::transform(fires, std::back_inserter(steps), [&](const Run &run) {
            return Batch::Step{tr("Repeat %1").arg(nameOfRun(run)), std::bind_front(repeat, run.id)};
        });
        new Batch(this, m_navigator, std::move(steps));
    });
}

void RunActions::askToMark()
{
    const Run run = m_selection.runs.front();
    auto *question = new Question(m_owner, tr("Mark %1 as succeeded?").arg(nameOfRun(run)), tr("Mark"));
    QLineEdit *reason = lineEdit();
    question->form().add("reason", TR("Reason"), reason);
    question->explain(tr("Nothing runs, the history keeps what happened, and the jobs that come after it go on."),
                      Tone::Muted);
    question->ask([=, this] {
        m_connection.api().markSucceeded(run.id, {reason->text().trimmed()}, question,
                                         question->finisher<Run>([this, run](const Run &) {
                                             m_navigator.report(tr("Mark %1 as succeeded").arg(nameOfRun(run)), {});
                                         }));
    });
}

} // namespace carillon
