#include "outputpanes.h"

#include "jobs/jobactions.h"
#include "logs/logpanel.h"
#include "look/words.h"
#include "overview/troublefeed.h"
#include "overview/troubletable.h"
#include "runs/runactions.h"
#include "viewtabs.h"

#include <QKeyEvent>

namespace carillon {

namespace {

constexpr size_t mostDeeds = 5000;

} // namespace

OutputPanes::OutputPanes(const ViewContext &context)
    : m_context(context)
    , m_logs(new ViewTabs("logTabs"))
    , m_activity(new ListModel<Deed>(
          {{{TR("Time"), 17},
            [this](const Deed &deed) { return Cell(Words::time(deed.time, m_context.connection.now())); }},
           {{TR("Action"), 50}, [](const Deed &deed) { return Cell(deed.what); }},
           {{TR("Result"), 70},
            [](const Deed &deed) {
                return Cell(deed.failure ? StatusLook{Words::of(*deed.failure), Symbol::Cross, Tone::Bad}
                                         : StatusLook{tr("Done"), Symbol::Tick, Tone::Good});
            }}},
          [](const Deed &deed) { return QString::number(deed.number); }))
{
    auto *activity = new Table("activity", TR("Activity"));
    activity->adopt(m_activity);
    activity->setEmptyState(TR("What you do here is listed with its result."));
    auto *hint = new Label(TR("Open a run to see its log here."), Tone::Muted);
    hint->setAlignment(Qt::AlignCenter);
    m_logsOrHint->addWidget(hint);
    m_logsOrHint->addWidget(m_logs);
    for (QWidget *pane :
         std::initializer_list<QWidget *>{m_logsOrHint, new TroubleTable("problems", context), activity})
        m_panes->addWidget(pane);

    m_logs->setCornerWidget(
        toolButton(terse(action(this, {"closePane", TR("Close the pane"), Symbol::Down}, [this] { closePane(); }))));

    for (const Pane pane : {Logs, Problems, Activity}) {
        auto *toggle = m_toggles.emplace_back(checkable(new QAction(this)));
        toggle->setObjectName("pane" + QString::number(pane + 1));
        toggle->setShortcut(Qt::ALT | Qt::Key(Qt::Key_1 + int(pane)));
        connect(toggle, &QAction::triggered, this, [this, pane](bool opens) { opens ? openPane(pane) : closePane(); });
    }
    // A batch records many at once.
    m_listing.setSingleShot(true);
    connect(&m_listing, &QTimer::timeout, this, [this] { m_activity->setItems({m_deeds.begin(), m_deeds.end()}); });
    connect(m_logs, &ViewTabs::viewsChanged, this, [this] {
        if (m_logs->count() == 0 && m_panes->currentIndex() == Logs)
            closePane();
        showState();
    });
    connect(&context.trouble, &TroubleFeed::changed, this, &OutputPanes::showState);
    hide();
    inEachLanguage(this, [this] { showState(); });
}

void OutputPanes::openLog(RunId run)
{
    const QList<View *> open = m_logs->views();
    const auto known = std::ranges::find(open, run, [](View *view) { return static_cast<LogPanel *>(view)->run(); });
    if (known == open.end() || !(*known)->isWindow())
        openPane(Logs);
    if (known == open.end())
        m_logs->open(new LogPanel(m_context, run));
    else
        m_logs->bringForward(*known);
}

void OutputPanes::record(const QString &what, const Result<> &outcome)
{
    m_deeds.push_front({m_deeds.empty() ? 1 : m_deeds.front().number + 1, m_context.connection.now(), what,
                        outcome ? std::nullopt : std::optional(outcome.error())});
    m_deeds.resize(std::min(m_deeds.size(), mostDeeds));
    if (!m_listing.isActive())
        m_listing.start(100ms);
}

void OutputPanes::openPane(Pane pane)
{
    m_panes->setCurrentIndex(pane);
    show();
    showState();
    focusPane();
}

/// Keeps the keys of the job and run commands from acting on a selection that the user is not looking at.
bool OutputPanes::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const QKeySequence keys(static_cast<QKeyEvent *>(event)->keyCombination());
        const auto hasKeys = [&](const QAction *each) { return each && each->shortcut() == keys; };
        if (std::ranges::any_of(m_context.jobActions.menu() + m_context.runActions.menu(), hasKeys)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void OutputPanes::focusPane()
{
    (m_panes->currentIndex() == Logs && m_logs->currentWidget() ? m_logs->currentWidget() : m_panes->currentWidget())
        ->setFocus();
}

void OutputPanes::closePane()
{
    hide();
    showState();
    emit closed();
}

void OutputPanes::showState()
{
    const auto counted = [](const QString &name, qsizetype count, bool isMore) {
        return count == 0 ? name : tr("%1 (%2)").arg(name, Words::number(count) + (isMore ? u"+"_s : QString()));
    };
    const auto problems = qsizetype(m_context.trouble.items().size());
    m_toggles[Logs]->setText(counted(tr("Logs"), m_logs->count(), false));
    m_toggles[Logs]->setIcon(iconOf(Symbol::Log));
    m_toggles[Problems]->setText(counted(tr("Problems"), problems, m_context.trouble.hasMore()));
    m_toggles[Problems]->setIcon(iconOf(Symbol::Warning, problems > 0 ? Tone::Bad : Tone::Muted));
    m_toggles[Activity]->setText(tr("Activity"));
    m_toggles[Activity]->setIcon(iconOf(Symbol::Jobs));
    for (int pane = 0; QAction *toggle : std::as_const(m_toggles))
        toggle->setChecked(!isHidden() && pane++ == m_panes->currentIndex());
    m_logsOrHint->setCurrentIndex(m_logs->count() > 0 ? 1 : 0);
}

} // namespace carillon
