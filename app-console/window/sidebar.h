#pragma once

#include "views/navigator.h"
#include "widgets/controls.h"
#include "widgets/remembered.h"

#include <QListWidget>
#include <QStackedLayout>

namespace carillon {

/// The list of screens, above what the present one puts there. It can shrink to its icons.
class SideBar : public QWidget, public Remembered
{
    Q_OBJECT

public:
    SideBar();

    static QString titleOf(Screen screen);
    static Symbol symbolOf(Screen screen);

    /// Takes `extra`, which may be null.
    void showScreen(Screen screen, QWidget *extra);
    bool isNarrow() const { return m_isNarrow; }
    void setNarrow(bool isNarrow);

    QVariant savedState() const override { return m_isNarrow; }
    void restoreState(const QVariant &state) override { setNarrow(state.toBool()); }

signals:
    void chosen(carillon::Screen screen);

private:
    QListWidget *m_list = new QListWidget;
    QStackedLayout *m_extras = new QStackedLayout;
    QWidget *m_extrasPanel = panel(m_extras);
    bool m_isNarrow = false;
};

} // namespace carillon
