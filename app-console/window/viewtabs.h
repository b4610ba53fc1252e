#pragma once

#include "views/view.h"

#include <QTabWidget>

namespace carillon {

/// Views as tabs, each of which can become a window. Closing one with unsaved work asks first.
class ViewTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit ViewTabs(const QString &name);

    /// A first tab that cannot be closed.
    void pin(QWidget *home);
    /// Takes the view, and shows it.
    void open(View *view);
    void bringForward(View *view);
    void closeCurrent();

    /// Those in windows too.
    QList<View *> views() const;
    /// Calls `then` if there is nothing unsaved among these, or the user lets it go.
    void askToLeave(const QList<View *> &leaving, const std::function<void()> &then);

signals:
    void viewsChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    View *viewAt(int index) const { return qobject_cast<View *>(widget(index)); }
    void closeViews(const QList<View *> &closing);
    void discard(View *view);
    void detach(View *view);
    void showTabMenu(const QPoint &position);

    QList<QPointer<View>> m_views;
};

} // namespace carillon
