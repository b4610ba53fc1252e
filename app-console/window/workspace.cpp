#include "workspace.h"

#include "widgets.h"

#include <QBoxLayout>
#include <QSettings>

namespace carillon {

namespace {

constexpr auto splitterKey = "workspace/splitter"_L1;
constexpr Duration bannerTime = 10s;

} // namespace

Workspace::Workspace(const Connection &connection, const Clock &clock)
    : m_connection(connection)
    , m_api(connection.admins, connection.trust, connection.token)
    , m_banner(plainLabel())
    , m_status(plainLabel(tr("Connecting…")))
    , m_jobs(new JobsPane(m_api, clock))
    , m_runs(new RunsPane(m_api, clock))
    , m_log(new LogPane(m_api))
{
    m_banner->setObjectName("banner");
    m_banner->setWordWrap(true);
    m_banner->setStyleSheet(
        "padding: 6px; border: 1px solid #e0443e; border-radius: 3px; background: rgba(224, 68, 62, 15%)");
    m_banner->hide();
    m_bannerTimer.setSingleShot(true);
    m_status->setObjectName("connectionStatus");
    m_status->setMinimumWidth(1);

    m_splitter.setChildrenCollapsible(false);
    m_splitter.setHandleWidth(fontMetrics().height() / 2);
    for (QWidget *pane : std::initializer_list<QWidget *>{m_jobs, m_runs, m_log})
        m_splitter.addWidget(pane);
    m_splitter.restoreState(QSettings().value(splitterKey).toByteArray());
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_banner);
    column->addWidget(&m_splitter, 1);
    column->addWidget(m_status);
    setFocusProxy(m_jobs);
    addActions(m_jobs->actions() + m_runs->actions());

    connect(&m_bannerTimer, &QTimer::timeout, m_banner, &QLabel::hide);
    connect(m_jobs, &JobsPane::selectedJobChanged, m_runs, [this] { m_runs->showJob(m_jobs->selectedJob()); });
    connect(m_runs, &RunsPane::selectedRunChanged, m_log, [this] { m_log->showRun(m_runs->selectedRun()); });
    connect(m_jobs, &JobsPane::runStarted, m_runs, [this](const Run &run) { m_runs->select(run.id); });
    connect(m_jobs, &JobsPane::failed, this, &Workspace::showProblem);
    connect(m_runs, &RunsPane::failed, this, &Workspace::showProblem);
    followChanges();
}

Workspace::~Workspace()
{
    QSettings().setValue(splitterKey, m_splitter.saveState());
}

void Workspace::followChanges()
{
    const auto showLive = [this] {
        m_status->setText(tr("Live: %1 on %2").arg(m_connection.user, m_api.currentAdmin().authority()));
    };
    connect(&m_changes, &ChangeWatcher::reset, this, [this, showLive] {
        showLive();
        refresh();
    });
    connect(&m_changes, &ChangeWatcher::changed, this, [this, showLive](const Change &change) {
        showLive();
        if (!change.jobs.isEmpty())
            m_jobs->refresh();
        if (!change.runs.isEmpty())
            m_runs->refresh();
    });
    connect(&m_changes, &ChangeWatcher::interrupted, this, [this](const Error &error) {
        m_status->setText(tr("Disconnected, and trying again: %1").arg(error.text()));
    });
    connect(&m_changes, &ChangeWatcher::resumed, this, &Workspace::refresh);
    connect(&m_changes, &ChangeWatcher::failed, this,
            [this](const Error &error) { emit ended(tr("Signed out: %1.").arg(error.text())); });
}

void Workspace::refresh()
{
    m_jobs->refresh();
    m_runs->refresh();
}

void Workspace::signOut()
{
    if (m_connection.isOwnToken)
        m_api.signOut(this, [this](const Result<Nothing> &) { emit ended({}); });
    else
        emit ended({});
}

void Workspace::showProblem(const Error &error)
{
    m_banner->setText(error.text());
    m_banner->show();
    m_bannerTimer.start(bannerTime);
}

} // namespace carillon
