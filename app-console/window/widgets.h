#pragma once

#include <QLabel>

// Small builders that keep the panes alike.

namespace carillon {

/// A label that never reads its text as markup.
QLabel *plainLabel(const QString &text = {});
QLabel *heading(const QString &text);
QWidget *buttonFor(QAction *action);

/// Names a widget for tests and for screen readers.
void identify(QWidget &widget, const QString &objectName, const QString &accessibleName);

/// A bar, with widgets on its left and one on its right, above the content.
void layOutPane(QWidget &pane, const QList<QWidget *> &left, QWidget *right, QWidget &content);

} // namespace carillon
