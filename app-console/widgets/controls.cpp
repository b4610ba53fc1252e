#include "controls.h"

#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace carillon {

namespace {

void updateToolTip(QAction *action)
{
    QString tip = action->iconText();
    if (!action->shortcut().isEmpty())
        tip += " (" + action->shortcut().toString(QKeySequence::NativeText) + u')';
    action->setToolTip(plainToolTip(action->statusTip().isEmpty() ? tip : tip + u'\n' + action->statusTip()));
}

} // namespace

Label::Label(const Text &text, Tone tone) : m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    if (text)
        inEachLanguage(this, [this, text] { setText(text()); });
    inEachTheme(this, [this] { setTone(m_tone); });
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    QPalette toned;
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text})
        toned.setColor(role, colourOf(tone));
    setPalette(toned);
}

Label *Label::wrapping()
{
    setWordWrap(true);
    setMinimumWidth(1);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    return this;
}

Label *Label::eliding()
{
    m_elides = true;
    setMinimumWidth(1);
    return this;
}

void Label::paintEvent(QPaintEvent *event)
{
    if (!m_elides) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.drawText(rect(), int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

Label *heading(const Text &text, double scale)
{
    auto *label = new Label(text);
    label->setFont(scaledFont(label->font(), scale, QFont::Bold));
    return label;
}

QLineEdit *lineEdit(const Text &placeholder)
{
    auto *edit = new QLineEdit;
    edit->setTextMargins(gap() / 2, 0, 0, 0);
    if (placeholder)
        inEachLanguage(edit, [edit, placeholder] { edit->setPlaceholderText(placeholder()); });
    return edit;
}

QLineEdit *passwordEdit()
{
    QLineEdit *edit = lineEdit();
    edit->setEchoMode(QLineEdit::Password);
    return edit;
}

QLineEdit *searchEdit(const QString &name, const Text &placeholder)
{
    QLineEdit *edit = named(lineEdit(placeholder), name, placeholder);
    edit->setTextMargins({});
    edit->addAction(iconOf(Symbol::Search), QLineEdit::LeadingPosition);
    edit->setClearButtonEnabled(true);
    return edit;
}

QCheckBox *checkBox(const QString &name, const Text &text)
{
    auto *box = new QCheckBox;
    box->setObjectName(name);
    inEachLanguage(box, [box, text] { box->setText(text()); });
    return box;
}

QPushButton *pushButton(const QString &name, const Text &text)
{
    auto *button = new QPushButton;
    button->setObjectName(name);
    inEachLanguage(button, [button, text] { button->setText(text()); });
    return button;
}

QComboBox *comboBox(const QList<Text> &choices)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaxVisibleItems(20);
    box->addItems(QStringList(choices.size()));
    inEachLanguage(box, [box, choices] {
        for (int index = 0; index < choices.size(); ++index)
            box->setItemText(index, choices[index]());
    });
    return box;
}

QTabWidget *tabs(const QString &name, const QList<std::pair<Text, QWidget *>> &pages)
{
    auto *widget = new QTabWidget;
    widget->setObjectName(name);
    widget->setDocumentMode(true);
    for (const auto &[title, page] : pages)
        widget->addTab(page, {});
    inEachLanguage(widget, [widget, pages] {
        for (int index = 0; index < pages.size(); ++index)
            widget->setTabText(index, pages[index].first());
    });
    return widget;
}

QAction *action(QWidget *owner, const ActionLook &look, const std::function<void()> &perform)
{
    QAction *made = owner->addAction(iconOf(look.symbol), {});
    made->setObjectName(look.name);
    made->setShortcut(look.keys);
    made->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    inEachLanguage(owner, [made, text = look.text] {
        made->setText(text());
        updateToolTip(made);
    });
    QObject::connect(made, &QAction::triggered, owner, perform);
    return made;
}

void allow(QAction *action, const QString &refusal)
{
    action->setEnabled(refusal.isEmpty());
    if (action->statusTip() != refusal) {
        action->setStatusTip(refusal);
        updateToolTip(action);
    }
}

QAction *terse(QAction *action)
{
    action->setPriority(QAction::LowPriority);
    return action;
}

QAction *checkable(QAction *action, bool isChecked)
{
    action->setCheckable(true);
    action->setChecked(isChecked);
    return action;
}

QToolBar *toolBar(const QList<QAction *> &actions)
{
    auto *bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (QAction *each : actions) {
        if (!each) {
            bar->addSeparator();
            continue;
        }
        bar->addAction(each);
        bar->widgetForAction(each)->setFocusPolicy(Qt::TabFocus);
    }
    return bar;
}

QWidget *toolButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setDefaultAction(action);
    return button;
}

void fillMenu(QMenu &menu, const QList<QAction *> &actions)
{
    menu.setToolTipsVisible(true);
    for (QAction *each : actions) {
        if (each)
            menu.addAction(each);
        else
            menu.addSeparator();
    }
}

} // namespace carillon
