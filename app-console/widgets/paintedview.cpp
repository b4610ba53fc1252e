#include "paintedview.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace carillon {

namespace {

class AccessiblePaintedView : public QAccessibleWidget
{
public:
    explicit AccessiblePaintedView(QWidget *view) : QAccessibleWidget(view, QAccessible::StaticText) {}

    QString text(QAccessible::Text kind) const override
    {
        const auto *view = dynamic_cast<const PaintedView *>(widget());
        const bool wantsContent = kind == QAccessible::Value || kind == QAccessible::Description;
        return view && wantsContent ? view->description() : QAccessibleWidget::text(kind);
    }
};

QAccessibleInterface *interfaceOf(const QString &, QObject *object)
{
    return dynamic_cast<PaintedView *>(object) ? new AccessiblePaintedView(static_cast<QWidget *>(object)) : nullptr;
}

} // namespace

PaintedView::PaintedView()
{
    // Qt keeps a factory only once.
    QAccessible::installFactory(interfaceOf);
}

} // namespace carillon
