#include "viewtabs.h"

#include "look/words.h"
#include "widgets/question.h"

#include <QMenu>
#include <QPointer>
#include <QShortcut>

namespace carillon {

ViewTabs::ViewTabs(const QString &name)
{
    setObjectName(name);
    setDocumentMode(true);
    setTabsClosable(true);
    setElideMode(Qt::ElideNone);
    tabBar()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closeViews({viewAt(index)}); });
    connect(tabBar(), &QWidget::customContextMenuRequested, this, &ViewTabs::showTabMenu);
}

void ViewTabs::pin(QWidget *home)
{
    addTab(home, {});
    setTabBarAutoHide(true);
    for (const QTabBar::ButtonPosition side : {QTabBar::LeftSide, QTabBar::RightSide})
        tabBar()->setTabButton(0, side, nullptr);
}

void ViewTabs::open(View *view)
{
    m_views.append(view);
    addTab(view, {});
    const auto showTitle = [this, view] {
        setTabText(indexOf(view), withoutMnemonics(shortened(view->windowTitle(), 48)));
        setTabIcon(indexOf(view), view->windowIcon());
    };
    showTitle();
    connect(view, &QWidget::windowTitleChanged, this, showTitle);
    connect(view, &QWidget::windowIconChanged, this, showTitle);
    connect(view, &View::finished, this, [this, view] { discard(view); });
    emit viewsChanged();
    bringForward(view);
}

void ViewTabs::bringForward(View *view)
{
    if (view->isWindow()) {
        view->raise();
        view->activateWindow();
    } else {
        setCurrentWidget(view);
    }
    view->setFocus();
}

void ViewTabs::closeCurrent()
{
    if (View *view = viewAt(currentIndex()))
        closeViews({view});
}

QList<View *> ViewTabs::views() const
{
    return {m_views.begin(), m_views.end()};
}

void ViewTabs::askToLeave(const QList<View *> &leaving, const std::function<void()> &then)
{
    QStringList unsaved;
    for (const View *view : leaving) {
        if (view->hasUnsavedWork())
            unsaved.append(view->windowTitle());
    }
    if (unsaved.isEmpty()) {
        then();
        return;
    }
    auto *question = new Question(
        leaving.size() == 1 && leaving.first()->isWindow() ? static_cast<QWidget *>(leaving.first()) : this,
        tr("Discard unsaved changes?"), tr("Discard"), Question::Kind::Destructive);
    question->explain(Words::someOf(unsaved));
    question->confirm(then);
}

void ViewTabs::closeViews(const QList<View *> &closing)
{
    askToLeave(closing, [this, guarded = QList<QPointer<View>>(closing.begin(), closing.end())] {
        for (View *view : guarded) {
            if (view)
                discard(view);
        }
    });
}

void ViewTabs::discard(View *view)
{
    m_views.removeOne(view);
    removeTab(indexOf(view));
    view->hide();
    view->deleteLater();
    if (currentWidget())
        currentWidget()->setFocus();
    emit viewsChanged();
}

void ViewTabs::detach(View *view)
{
    const QSize size = view->size().expandedTo(window()->size() * 0.7);
    removeTab(indexOf(view));
    view->setParent(this, Qt::Window);
    view->setGeometry({window()->geometry().topLeft() + QPoint(6 * gap(), 6 * gap()), size});
    view->installEventFilter(this);
    new QShortcut(Qt::CTRL | Qt::Key_W, view, view, &QWidget::close);
    new QShortcut(QKeySequence::Find, view, view, &View::beginSearch);
    for (const QString &name : {u"openPalette"_s, u"help"_s, u"quit"_s})
        view->addAction(window()->findChild<QAction *>(name, Qt::FindDirectChildrenOnly));
    view->show();
    emit viewsChanged();
    bringForward(view);
}

bool ViewTabs::eventFilter(QObject *watched, QEvent *event)
{
    auto *view = qobject_cast<View *>(watched);
    if (event->type() != QEvent::Close || !m_views.contains(view))
        return QTabWidget::eventFilter(watched, event);
    closeViews({view});
    event->setAccepted(!m_views.contains(view));
    return true;
}

void ViewTabs::showTabMenu(const QPoint &position)
{
    const QPointer view = viewAt(tabBar()->tabAt(position));
    const auto others = [this, view] {
        QList<View *> all = views();
        all.removeIf([&](const View *other) { return other == view || other->isWindow(); });
        return all;
    };
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (view) {
        menu->addAction(iconOf(Symbol::Window), tr("Move to a window"), view, [this, view] { detach(view); });
        menu->addAction(iconOf(Symbol::Close), tr("Close"), view, [this, view] { closeViews({view}); });
        menu->addAction(tr("Close others"), this, [this, others] { closeViews(others()); });
    }
    menu->addAction(tr("Close all"), this, [this, others, view] { closeViews(view ? others() << view : others()); });
    menu->popup(tabBar()->mapToGlobal(position));
}

} // namespace carillon
