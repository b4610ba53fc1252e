#include "logpanel.h"

#include "background.h"
#include "look/statuslook.h"
#include "look/words.h"
#include "runs/runactions.h"
#include "widgets/filechoice.h"
#include "widgets/question.h"
#include "wording.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QSpinBox>

namespace carillon {

LogPanel::LogPanel(const ViewContext &context, RunId run)
    : m_context(context)
    , m_id(run)
    , m_download(context.connection.api(), run)
    , m_view(named(new LogView(m_download.cache(), m_search), "log", TR("Log")))
    , m_finder(new LogFinder(m_download, m_search, *m_view))
    , m_newLines(new QPushButton(iconOf(Symbol::Follow, Tone::Accent), {}, m_view))
    , m_runRequest(nullptr, std::bind_front(&ApiClient::run, &context.connection.api(), run), [this](const Run &fresh) {
        m_run = fresh;
        showRun();
    })
{
    m_status->setObjectName("logStatus");
    m_newLines->setObjectName("newLines");
    m_newLines->setDefault(true);
    named(m_progress, "logProgress", TR("Progress"))->setFixedWidth(12 * gap());
    setLayout(flush(column({makeTools(), rule(), m_banner,
                            grow(splitter({}, Qt::Vertical, {grow(m_view, 2), grow(m_finder->matchList(), 1)}))})));
    setFocusProxy(m_view);

    connect(&m_download, &LogDownload::grown, m_view, &LogView::noteGrowth);
    connect(&m_download, &LogDownload::stateChanged, this, &LogPanel::showState);
    connect(&m_search, &LogSearch::advanced, this, &LogPanel::showState);
    connect(m_view, &LogView::reachedTop, &m_download, &LogDownload::loadEarlier);
    connect(m_view, &LogView::followingChanged, this, &LogPanel::showNewLines);
    connect(m_newLines, &QPushButton::clicked, this, [this] { m_view->setFollowing(true); });
    connect(&context.connection, &Connection::outdated, &m_download, &LogDownload::retry);
    connect(&context.connection, &Connection::stateChanged, this, &LogPanel::showRun);
    context.connection.keepLive(m_runRequest, [run](const Change &change) { return change.runs.contains(run.value); });
    onEvent(m_view, QEvent::Resize, [this] { showNewLines(); });
    onEvent(m_view, QEvent::Show, [this] { m_view->noteGrowth(); });
    inEachLanguage(this, [this] { showRun(); });
}

LogPanel::~LogPanel()
{
    // They refer to members, which go before children do.
    delete m_finder->matchList();
    delete m_finder;
    delete m_view;
}

QWidget *LogPanel::makeTools()
{
    // Single letters are keys only in the log itself.
    m_follow = checkable(action(m_view, {"follow", TR("Follow"), Symbol::Follow, Qt::Key_F},
                                [this] { m_view->setFollowing(m_follow->isChecked()); }),
                         true);
    action(m_view, {"bookmark", TR("Set or remove a bookmark"), Symbol::Bookmark, Qt::Key_M},
           [this] { m_view->toggleBookmark(); });
    action(m_view, {"copyLog", TR("Copy"), Symbol::Copy, QKeySequence::Copy}, [this] { copy(); });
    action(m_view, {"nextBookmark", TR("Next bookmark"), Symbol::None, Qt::Key_B}, [this] { goToNextBookmark(); });
    action(this, {"nextInLog", TR("Next match"), Symbol::Down, Qt::Key_F3}, [this] { m_finder->step(1); });
    action(this, {"previousInLog", TR("Previous match"), Symbol::Up, Qt::SHIFT | Qt::Key_F3},
           [this] { m_finder->step(-1); });
    action(this, {"goToLine", TR("Go to line…"), Symbol::None, Qt::CTRL | Qt::Key_G}, [this] { askForLine(); });
    action(this, {"zoomIn", TR("Larger text"), Symbol::Add}, [this] {
        m_view->zoom(1);
    })->setShortcuts({QKeySequence(QKeySequence::ZoomIn), Qt::CTRL | Qt::Key_Equal});
    action(this, {"zoomOut", TR("Smaller text"), Symbol::Minus, QKeySequence::ZoomOut}, [this] { m_view->zoom(-1); });
    action(this, {"copyLogLink", TR("Copy link to run"), Symbol::Link},
           [this] { QApplication::clipboard()->setText(m_context.connection.linkTo(m_id)); });
    QAction *story =
        action(this, {"showStory", TR("Go to run"), Symbol::Runs}, [this] { m_context.navigator.showRun(m_id); });
    QAction *saveLog = action(this, {"saveLog", TR("Save the log…"), Symbol::Save, QKeySequence::Save}, [this] {
        chooseFileToSave(this, tr("Save the log"), "run-" + m_id.text() + ".log",
                         [this](const QString &path) { withWholeLog([this, path] { save(path); }); });
    });
    QAction *wrap = checkable(action(this, {"wrap", TR("Wrap lines"), Symbol::Wrap}, [] {}));
    connect(wrap, &QAction::toggled, m_view, &LogView::setWrapping);
    m_kill = action(this, {"killLogged", TR("Kill…"), Symbol::Kill},
                    [this] { m_context.runActions.askToKill(this, {*m_run}); });
    m_view->addActions(actions());
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_loadAll = action(this, {"loadWholeLog", TR("Load all"), Symbol::Import}, [this] { m_download.loadAll(); });
    m_cancel = terse(action(this, {"cancelLoading", TR("Cancel"), Symbol::Close}, [this] {
        m_onceWhole = {};
        m_search.stop();
        m_download.stopLoading();
    }));
    QComboBox *encoding = named(comboBoxOf<LogEncoding>(nameOf<LogEncoding>), "encoding", TR("Encoding"));
    connect(encoding, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_view->setEncoding(LogEncoding(index));
        m_finder->restart();
    });
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout *tools = row({grow(m_status), m_progress, toolBar({m_cancel, m_loadAll}), grow(m_finder), encoding,
                             toolBar({m_follow, terse(wrap), terse(saveLog), terse(story), terse(m_kill)})});
    tools->setContentsMargins(3 * gap() / 2, gap() / 2, gap(), gap() / 2);
    return panel(tools);
}

/// As a shortcut of its own, it would clash with that of the tables.
void LogPanel::keyPressEvent(QKeyEvent *event)
{
    if (QKeySequence(event->keyCombination()) == m_context.runActions.kill->shortcut())
        m_kill->trigger();
    else
        View::keyPressEvent(event);
}

void LogPanel::showRun()
{
    setWindowTitle(m_run ? m_run->jobName.section(u'/', 1) + " #" + m_id.text() : tr("Run %1").arg(m_id.text()));
    setWindowIcon(m_run ? lookOf(m_run->state).icon() : iconOf(Symbol::Log));
    allow(m_kill, m_context.runActions.killRefusal(m_run ? std::vector{*m_run} : std::vector<Run>()));
    showState();
}

void LogPanel::showState()
{
    const LogCache &cache = m_download.cache();
    QStringList parts;
    if (m_run)
        parts << Words::of(m_run->state) << (m_run->endedAt ? Wording::duration(*m_run, {}) : QString());
    const QString size = QLocale().formattedDataSize(cache.end(), 1);
    parts << (cache.start() > 0
                  ? tr("the last %1 of %2").arg(QLocale().formattedDataSize(cache.end() - cache.start(), 1), size)
                  : size);
    if (m_run)
        parts << Wording::note(*m_run);
    parts.removeAll(QString());
    m_status->setText(parts.join(u"  ·  "_s));
    m_status->setToolTip(plainToolTip(parts.join(u'\n')));
    m_view->setPlaceholder(m_download.problem()          ? QString()
                               : m_download.isComplete() ? tr("This run has no output.")
                                                         : tr("Waiting for output…"));

    const std::optional<int> progress = m_download.progress() ? m_download.progress() : m_search.progress();
    const bool isLong = progress && cache.end() > 16 * LogQuery::largestChunk;
    m_progress->setValue(progress.value_or(0));
    m_progress->setVisible(isLong);
    m_cancel->setVisible(isLong);
    m_loadAll->setVisible(cache.start() > 0 && !progress);
    showNewLines();

    if (std::exchange(m_shownProblem, m_download.problem()) != m_shownProblem) {
        m_banner->hide();
        if (m_shownProblem) {
            m_onceWhole = {};
            m_banner->sayFailed(TR("Cannot read the log"), *m_shownProblem, [this] { m_download.retry(); });
        }
    }
    // Of a run that goes on, what has come so far counts as all.
    const bool hasTail = m_download.isComplete() || (m_run && isOpen(m_run->state) && !cache.isEmpty());
    if (m_onceWhole && hasTail && cache.start() == 0)
        std::exchange(m_onceWhole, {})();
}

void LogPanel::showNewLines()
{
    m_follow->setChecked(m_view->isFollowing());
    m_newLines->setVisible(m_view->newLines() > 0);
    m_newLines->setText(tr("%Ln new line(s)", nullptr, int(std::min<qint64>(m_view->newLines(), INT_MAX))));
    m_newLines->adjustSize();
    m_newLines->move(m_view->width() - m_newLines->width() - 4 * gap(),
                     m_view->height() - m_newLines->height() - 2 * gap());
}

void LogPanel::goToNextBookmark()
{
    const std::set<qint64> &marks = m_view->bookmarks();
    if (const auto next = marks.upper_bound(m_view->currentLine()); !marks.empty())
        m_view->goToLine(next == marks.end() ? *marks.begin() : *next);
}

void LogPanel::askForLine()
{
    auto *question = new Question(this, tr("Go to line"), tr("Go"));
    auto *number = new QSpinBox;
    number->setRange(1, INT_MAX);
    number->selectAll();
    question->form().add("line", TR("Line"), number);
    question->confirm([this, number] {
        withWholeLog([this, line = number->value()] { m_view->goToLine(m_download.cache().firstLine() + line - 1); });
    });
}

void LogPanel::withWholeLog(const std::function<void()> &use)
{
    m_download.retry();
    m_onceWhole = use;
    m_download.loadAll();
    showState();
}

void LogPanel::save(const QString &path)
{
    const auto copyAll = [file = m_download.cache().file(),
                          size = m_download.cache().end()](QIODevice &target) -> Result<> {
        for (qint64 offset = 0; offset < size; offset += LogQuery::largestChunk) {
            const qint64 length = std::min(LogQuery::largestChunk, size - offset);
            if (target.write(file->read(offset, length)) != length)
                return Error{ErrorCode::Storage, {}, target.errorString()};
        }
        return {};
    };
    inBackground(
        &m_context.connection, [path, copyAll] { return saveFile(path, copyAll); },
        m_context.navigator.reporter<void>(tr("Save %1").arg(path)));
}

void LogPanel::copy()
{
    const Result<QString> text = m_view->selectedText();
    if (!text)
        m_banner->sayFailed(TR("Cannot copy"), text.error());
    else if (!text->isEmpty())
        QApplication::clipboard()->setText(*text);
}

} // namespace carillon
