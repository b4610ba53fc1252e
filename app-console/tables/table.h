#pragma once

#include "connection/livevalue.h"
#include "tablemodel.h"
#include "widgets/banner.h"
#include "widgets/remembered.h"

#include <QPointer>
#include <QProgressBar>
#include <QTreeView>

namespace carillon {

/// Shows a TableModel, and its states: empty, loading or failed. Through an update it keeps the selection and the
/// scroll position. Its columns share the width until the user sizes one.
class Table : public QWidget, public Remembered
{
    Q_OBJECT

public:
    Table(const QString &name, const Text &title);

    /// Takes the model to show, once.
    template<class Model>
    Model &adopt(Model *model)
    {
        setModel(model);
        return *model;
    }

    QTreeView &view() const { return *m_view; }
    /// Shows the request's progress and failures.
    void watch(LiveRequest &request);
    /// Why it is empty, and the next step.
    void setEmptyState(const Text &reason, QAction *next = nullptr);
    void setMenu(const QList<QAction *> &actions) { m_menu = actions; }
    /// For cells whose text depends on the present time.
    void repaintEverySecond();

    QList<int> selectedRows() const;
    /// -1 if there is none.
    int selectedRow() const { return selectedRows().value(0, -1); }
    void select(int row);
    /// Takes the focus, and selects the first row if none is.
    void enter();
    int firstShownRow() const;
    int lastShownRow() const;

    QVariant savedState() const override;
    void restoreState(const QVariant &state) override;

signals:
    /// Or the content of a selected row.
    void selectionChanged();
    void activated(int row);
    void filterChosen(const carillon::FilterTerm &term);
    void shownRowsChanged();

private:
    void setModel(TableModel *model);
    void followUpdates();
    void noteRowsInUse();
    void showState();
    void measureCells();
    void shareWidth();
    void showCellMenu(const QPoint &position);
    void showColumnMenu(const QPoint &position);
    void copyRows() const;

    TableModel *m_model = nullptr;
    QTreeView *m_view = new QTreeView;
    Banner *m_banner;
    QProgressBar *m_progress;
    QTimer m_progressDelay;
    Label *m_emptyReason = new Label({}, Tone::Muted);
    Text m_emptyText = fixedText({});
    QPushButton *m_emptyButton = new QPushButton;
    QPointer<QAction> m_nextStep;
    QPointer<LiveRequest> m_request;
    QAction *m_copy;
    QList<QAction *> m_menu;
    QPersistentModelIndex m_topRow;
    QList<int> m_cellWidths;
    bool m_showsCurrentRow = false;
    bool m_isUpdating = false;
    bool m_isSharingWidth = false;
    bool m_isSizedByUser = false;
};

} // namespace carillon
