#include "table.h"

#include "columnwidths.h"
#include "csv.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QMetaMethod>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace carillon {

Table::Table(const QString &name, const Text &title)
    : m_banner(new Banner(name + "Banner"))
    , m_progress(new QProgressBar(m_view))
    , m_copy(action(m_view, {"copyRows", TR("Copy rows"), Symbol::Copy, QKeySequence::Copy}, [this] { copyRows(); }))
{
    setObjectName(name);
    named(m_view, name + "View", title);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAlternatingRowColors(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->header()->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->header()->setTextElideMode(Qt::ElideRight);
    m_view->setMinimumHeight(7 * gap());
    setLayout(flush(column({m_banner, grow(m_view)})));
    setFocusProxy(m_view);

    m_emptyReason->setObjectName(name + "Empty");
    m_emptyReason->setAlignment(Qt::AlignCenter);
    m_emptyReason->setWordWrap(true);
    m_view->viewport()->setLayout(
        padded(column({grow(), m_emptyReason, row({grow(), m_emptyButton, grow()}), grow()})));
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_progressDelay.setSingleShot(true);
    m_progressDelay.setInterval(200ms);

    connect(&m_progressDelay, &QTimer::timeout, m_progress, &QWidget::show);
    connect(m_emptyButton, &QPushButton::clicked, this, [this] { m_nextStep->trigger(); });
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex &index) { emit activated(index.row()); });
    connect(m_view, &QWidget::customContextMenuRequested, this, &Table::showCellMenu);
    connect(m_view->header(), &QWidget::customContextMenuRequested, this, &Table::showColumnMenu);
    connect(m_view->header(), &QHeaderView::sectionResized, this, [this] {
        m_isSizedByUser |=
            !m_isSharingWidth && m_view->header()->underMouse() && QApplication::mouseButtons() == Qt::LeftButton;
    });
}

void Table::setModel(TableModel *model)
{
    m_model = model;
    model->setParent(this);
    m_view->setModel(model);
    connect(model, &TableModel::modelReset, this, &Table::measureCells);
    onEvent(m_view->viewport(), QEvent::Resize, [this] {
        m_progress->setGeometry(0, m_view->header()->height(), m_view->viewport()->width(), 4);
        // Sharing the width can itself make a scroll bar come or go.
        QMetaObject::invokeMethod(this, &Table::shareWidth,
                                  m_isSharingWidth ? Qt::QueuedConnection : Qt::DirectConnection);
        // A pane that opens must not cover the row that it was opened for.
        if (m_showsCurrentRow)
            m_view->scrollTo(m_view->currentIndex());
        noteRowsInUse();
    });
    inEachLanguage(this, [this] {
        emit m_model->headerDataChanged(Qt::Horizontal, 0, m_model->columnCount() - 1);
        m_cellWidths.clear();
        measureCells();
        showState();
    });
    followUpdates();
}

void Table::followUpdates()
{
    connect(m_model, &TableModel::aboutToUpdate, this, [this] {
        m_isUpdating = true;
        m_topRow = m_view->verticalScrollBar()->value() > 0 ? m_model->index(firstShownRow(), 0) : QModelIndex();
    });
    // Qt makes another row the current one, and would scroll there.
    connect(m_model, &TableModel::rowsAboutToBeRemoved, this, [this] { m_view->setAutoScroll(false); });
    connect(m_model, &TableModel::updated, this, [this] {
        if (m_topRow.isValid() && m_topRow.row() != firstShownRow())
            m_view->scrollTo(m_topRow, QAbstractItemView::PositionAtTop);
        m_view->setAutoScroll(true);
        m_isUpdating = false;
        measureCells();
        showState();
        noteRowsInUse();
        emit selectionChanged();
    });
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, &Table::noteRowsInUse);
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, &Table::measureCells);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        noteRowsInUse();
        if (!m_isUpdating)
            emit selectionChanged();
    });
}

void Table::watch(LiveRequest &request)
{
    m_request = &request;
    connect(&request, &LiveRequest::loadingChanged, this, &Table::showState);
    connect(&request, &LiveRequest::answered, m_banner, &QWidget::hide);
    connect(&request, &LiveRequest::failed, this, [this, &request](const Error &error) {
        // The window has a banner of its own for these.
        if (!error.provesUnsent() && error.code != ErrorCode::Unauthorized)
            m_banner->sayFailed(TR("Cannot load the list"), error, [&request] { request.reload(); });
        showState();
    });
    connect(&request, &LiveRequest::answered, this, &Table::showState);
    showState();
}

void Table::setEmptyState(const Text &reason, QAction *next)
{
    m_emptyText = reason;
    m_nextStep = next;
    if (next)
        connect(next, &QAction::changed, this, &Table::showState, Qt::UniqueConnection);
    showState();
}

void Table::showState()
{
    const bool isLoading = m_request && m_request->isLoading();
    if (!isLoading) {
        m_progressDelay.stop();
        m_progress->hide();
    } else if (!m_progressDelay.isActive()) {
        m_progressDelay.start();
    }
    const bool isEmpty = m_model->rowCount() == 0 && !isLoading && m_banner->isHidden();
    const bool isUnknown = m_request && m_request->isUnanswered();
    m_emptyReason->setText(isUnknown ? tr("Not loaded: no connection.") : m_emptyText());
    m_emptyReason->setVisible(isEmpty);
    m_emptyButton->setText(m_nextStep ? m_nextStep->text() : QString());
    m_emptyButton->setVisible(isEmpty && !isUnknown && m_nextStep && m_nextStep->isEnabled());
}

void Table::repaintEverySecond()
{
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, m_view->viewport(), qOverload<>(&QWidget::update));
    ticker->start(1s);
}

QList<int> Table::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection()) {
        for (int index = range.top(); index <= range.bottom(); ++index)
            rows.append(index);
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

void Table::select(int row)
{
    m_view->selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void Table::enter()
{
    m_view->setFocus();
    if (selectedRow() < 0)
        select(0);
}

int Table::firstShownRow() const
{
    return std::max(m_view->indexAt({0, 0}).row(), 0);
}

int Table::lastShownRow() const
{
    const int last = m_view->indexAt({0, m_view->viewport()->height() - 1}).row();
    return last < 0 ? m_model->rowCount() - 1 : last;
}

void Table::noteRowsInUse()
{
    if (m_isUpdating)
        return;
    const QList<int> selected = selectedRows();
    const int current = m_view->currentIndex().row();
    m_showsCurrentRow = selected.contains(current) && current >= firstShownRow() && current <= lastShownRow();
    m_model->noteRowsInUse(firstShownRow(), lastShownRow(), selected.isEmpty() ? -1 : selected.last());
    emit shownRowsChanged();
}

void Table::measureCells()
{
    // They only grow, so that columns do not jump with each update.
    constexpr int rowsMeasured = 40;
    const QList<int> before = m_cellWidths;
    m_cellWidths.resize(m_model->columnCount());
    for (int index = firstShownRow(), end = std::min(index + rowsMeasured, m_model->rowCount()); index < end; ++index) {
        for (int section = 0; section < m_cellWidths.size(); ++section) {
            const Cell cell = m_model->cell(index, section);
            const int text = fontMetrics().horizontalAdvance(cell.text.left(80)) * (cell.isHeading ? 23 : 20) / 20;
            m_cellWidths[section] = std::max(m_cellWidths[section], text + (cell.icon.isNull() ? 2 : 6) * gap());
        }
    }
    if (m_cellWidths != before)
        shareWidth();
}

void Table::shareWidth()
{
    if (m_isSizedByUser || m_isSharingWidth)
        return;
    const QScopedValueRollback sharing(m_isSharingWidth, true);
    QHeaderView &header = *m_view->header();
    const int digit = fontMetrics().horizontalAdvance(u'0');
    std::vector<ColumnNeed> needs(header.count());
    for (int section = 0; section < header.count(); ++section) {
        const ColumnLook &look = m_model->look(section);
        const bool hasArrow = header.isSortIndicatorShown() && header.sortIndicatorSection() == section;
        const int title =
            header.isHidden() ? digit : fontMetrics().horizontalAdvance(look.title()) + (hasArrow ? 5 : 2) * gap() + 2;
        const int widest = look.width * digit * (look.isFlexible() ? 2 : 3) / 2;
        const int wanted =
            std::max({std::min(m_cellWidths.value(section), widest), title, header.minimumSectionSize()});
        if (!header.isSectionHidden(section))
            needs[section] = {look.isFlexible() ? std::max(title, std::min(wanted, 9 * digit)) : wanted, wanted,
                              look.isFlexible()};
    }
    for (int section = 0; const int width : shareOut(needs, m_view->viewport()->width())) {
        if (!header.isSectionHidden(section))
            header.resizeSection(section, width);
        ++section;
    }
}

void Table::showCellMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu, m_menu + QList<QAction *>{nullptr, m_copy});
    const QModelIndex index = m_view->indexAt(position);
    const FilterTerm term = index.isValid() ? m_model->cell(index.row(), index.column()).filter : FilterTerm();
    if (!term.value.isEmpty() && isSignalConnected(QMetaMethod::fromSignal(&Table::filterChosen))) {
        menu->addAction(iconOf(Symbol::Filter), tr("Filter by %1").arg(withoutMnemonics(shortened(term.text(), 60))),
                        this, [this, term] { emit filterChosen(term); });
    }
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

void Table::showColumnMenu(const QPoint &position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QHeaderView *header = m_view->header();
    for (int index = 0; index < header->count(); ++index) {
        const bool isShown = !header->isSectionHidden(index);
        QAction *toggle = menu->addAction(withoutMnemonics(m_model->look(index).title()), this, [=, this] {
            header->setSectionHidden(index, isShown);
            shareWidth();
        });
        checkable(toggle, isShown)->setEnabled(!isShown || header->hiddenSectionCount() + 1 < header->count());
    }
    menu->addSeparator();
    menu->addAction(tr("Fit columns to the window"), this, [this] {
        m_isSizedByUser = false;
        shareWidth();
    });
    menu->popup(header->mapToGlobal(position));
}

void Table::copyRows() const
{
    const QHeaderView &header = *m_view->header();
    QStringList lines;
    for (const int index : selectedRows()) {
        QStringList cells;
        for (int place = 0; place < header.count(); ++place) {
            if (const int section = header.logicalIndex(place); !header.isSectionHidden(section))
                cells.append(asSpreadsheetText(printable(m_model->cell(index, section).text)));
        }
        lines.append(cells.join(u'\t'));
    }
    if (!lines.isEmpty())
        QApplication::clipboard()->setText(lines.join(u'\n'));
}

QVariant Table::savedState() const
{
    return QVariantList{m_model->columnCount(), m_isSizedByUser, m_view->header()->saveState()};
}

void Table::restoreState(const QVariant &state)
{
    const QVariantList parts = state.toList();
    if (parts.value(0).toInt() != m_model->columnCount()
        || !m_view->header()->restoreState(parts.value(2).toByteArray()))
        return;
    m_isSizedByUser = parts.value(1).toBool();
    shareWidth();
}

} // namespace carillon
