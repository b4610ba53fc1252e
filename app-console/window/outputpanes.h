#pragma once

#include "tables/listmodel.h"
#include "views/navigator.h"
#include "widgets/controls.h"

#include <QStackedLayout>
#include <QStackedWidget>
#include <QTimer>

#include <deque>

namespace carillon {

class ViewTabs;

/// The panes beneath the screens, of which one or none is open: logs, problems, and what the user has done.
class OutputPanes : public QWidget
{
    Q_OBJECT

public:
    enum Pane { Logs, Problems, Activity };

    explicit OutputPanes(const ViewContext &context);

    /// Each opens or closes its pane, and has its count in its text.
    const QList<QAction *> &toggles() const { return m_toggles; }
    ViewTabs &logs() const { return *m_logs; }

    void openLog(RunId run);
    void record(const QString &what, const Result<> &outcome);
    void focusPane();
    void closePane();

signals:
    void closed();

protected:
    bool event(QEvent *event) override;

private:
    struct Deed
    {
        qint64 number = 0;
        Instant time;
        QString what;
        std::optional<Error> failure;
    };

    void openPane(Pane pane);
    void showState();

    ViewContext m_context;
    ViewTabs *m_logs;
    QStackedWidget *m_logsOrHint = new QStackedWidget;
    QStackedLayout *m_panes = new QStackedLayout(this);
    ListModel<Deed> *m_activity;
    std::deque<Deed> m_deeds;
    QTimer m_listing;
    QList<QAction *> m_toggles;
};

} // namespace carillon
