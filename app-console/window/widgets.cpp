#include "widgets.h"

#include <QBoxLayout>
#include <QToolButton>

namespace carillon {

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *heading(const QString &text)
{
    QLabel *label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setMinimumWidth(1);
    return label;
}

QWidget *buttonFor(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    return button;
}

void identify(QWidget &widget, const QString &objectName, const QString &accessibleName)
{
    widget.setObjectName(objectName);
    widget.setAccessibleName(accessibleName);
}

void layOutPane(QWidget &pane, const QList<QWidget *> &left, QWidget *right, QWidget &content)
{
    auto *bar = new QHBoxLayout;
    for (QWidget *widget : left)
        bar->addWidget(widget);
    bar->addStretch();
    bar->addWidget(right, right->sizePolicy().expandingDirections().testFlag(Qt::Horizontal) ? 1 : 0);

    auto *column = new QVBoxLayout(&pane);
    column->setContentsMargins({});
    column->addLayout(bar);
    column->addWidget(&content);
}

} // namespace carillon
