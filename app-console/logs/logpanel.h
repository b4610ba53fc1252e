#pragma once

#include "connection/connection.h"
#include "logfinder.h"
#include "views/navigator.h"
#include "widgets/banner.h"

#include <QProgressBar>

namespace carillon {

/// One run's log, with its tools.
class LogPanel : public View
{
    Q_OBJECT

public:
    LogPanel(const ViewContext &context, RunId run);
    ~LogPanel() override;

    RunId run() const { return m_id; }
    void beginSearch() override { m_finder->beginTyping(); }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeTools();
    void showRun();
    void showState();
    void showNewLines();
    void goToNextBookmark();
    void askForLine();
    void save(const QString &path);
    void copy();
    /// Loads what is missing at the start first.
    void withWholeLog(const std::function<void()> &use);

    ViewContext m_context;
    RunId m_id;
    std::optional<Run> m_run;
    LogDownload m_download;
    LogSearch m_search{m_download.cache()};
    LogView *m_view;
    LogFinder *m_finder;
    Banner *m_banner = new Banner("logBanner");
    Label *m_status = (new Label({}, Tone::Muted))->eliding();
    QProgressBar *m_progress = new QProgressBar;
    QPushButton *m_newLines;
    QAction *m_follow = nullptr;
    QAction *m_kill = nullptr;
    QAction *m_cancel = nullptr;
    QAction *m_loadAll = nullptr;
    std::function<void()> m_onceWhole;
    std::optional<Error> m_shownProblem;
    LiveValue<Run> m_runRequest;
};

} // namespace carillon
