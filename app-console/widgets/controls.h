#pragma once

#include "layouts.h"
#include "livetext.h"
#include "look/icons.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QToolBar>

// Builders of ordinary controls. Their texts follow the language, and none of them reads text as markup.

namespace carillon {

/// Plain text in a tone that follows the theme.
class Label : public QLabel
{
public:
    explicit Label(const Text &text = {}, Tone tone = Tone::Plain);

    Tone tone() const { return m_tone; }
    void setTone(Tone tone);
    /// On as many lines as it needs, which can be selected.
    Label *wrapping();
    /// On one line, which is cut short where it does not fit.
    Label *eliding();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Plain;
    bool m_elides = false;
};

Label *heading(const Text &text = {}, double scale = 1);

/// Names a widget for tests and for screen readers.
template<class Widget>
Widget *named(Widget *widget, const QString &objectName, const Text &accessibleName)
{
    widget->setObjectName(objectName);
    inEachLanguage(widget, [widget, accessibleName] { widget->setAccessibleName(accessibleName()); });
    return widget;
}

QLineEdit *lineEdit(const Text &placeholder = {});
QLineEdit *passwordEdit();
/// With a magnifier and a button that clears it.
QLineEdit *searchEdit(const QString &name, const Text &placeholder);
QCheckBox *checkBox(const QString &name, const Text &text);
QPushButton *pushButton(const QString &name, const Text &text);
/// The index of each choice is its place here.
QComboBox *comboBox(const QList<Text> &choices);

/// The index of each choice is its value. `wordOf` gives its text.
template<NamedEnum Enum>
QComboBox *comboBoxOf(QString (*wordOf)(Enum))
{
    QList<Text> choices;
    for (const Enum value : allValuesOf<Enum>())
        choices.append([=] { return wordOf(value); });
    return comboBox(choices);
}

QTabWidget *tabs(const QString &name, const QList<std::pair<Text, QWidget *>> &pages);

struct ActionLook
{
    QString name;
    Text text;
    Symbol symbol = Symbol::None;
    QKeySequence keys;
};

/// An action of `owner`, whose keys work while the focus is within it.
QAction *action(QWidget *owner, const ActionLook &look, const std::function<void()> &perform);
/// Enables the action, or with a reason, disables it and says why.
void allow(QAction *action, const QString &refusal);
/// Has a tool bar show only its icon.
QAction *terse(QAction *action);
QAction *checkable(QAction *action, bool isChecked = false);

/// Null stands for a separator. What does not fit goes into a menu.
QToolBar *toolBar(const QList<QAction *> &actions);
QWidget *toolButton(QAction *action);
void fillMenu(QMenu &menu, const QList<QAction *> &actions);

} // namespace carillon
