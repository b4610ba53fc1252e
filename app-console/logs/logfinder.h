#pragma once

#include "logdownload.h"
#include "logview.h"
#include "widgets/controls.h"

#include <QTableView>

namespace carillon {

/// The search box of a log, and the list of its matches. A search takes in the whole log, which it has loaded first.
class LogFinder : public QWidget
{
    Q_OBJECT

public:
    LogFinder(LogDownload &download, LogSearch &search, LogView &view);

    /// For the owner to place. It is hidden while nothing is searched for.
    QWidget *matchList() const { return m_list; }
    void beginTyping();
    /// The next match, or with -1 the previous.
    void step(int direction);
    void restart();

private:
    class Matches;

    void showCount();

    LogDownload &m_download;
    LogSearch &m_search;
    LogView &m_view;
    QLineEdit *m_text;
    QAction *m_isRegex;
    Label *m_count = new Label({}, Tone::Muted);
    Matches *m_matches;
    QTableView *m_list = new QTableView;
    QTimer m_typingPause;
    qint64 m_searchedFrom = 0;
    bool m_stepsOnceFound = false;
};

} // namespace carillon
