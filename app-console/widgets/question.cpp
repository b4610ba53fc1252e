#include "question.h"

#include <QDialogButtonBox>

namespace carillon {

Question::Question(QWidget *parent, const QString &title, const QString &verb, Kind kind)
    : QDialog(parent)
    , m_kind(kind)
{
    setObjectName("question");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_cancel = buttons->button(QDialogButtonBox::Cancel);
    m_button = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    m_button->setObjectName("answer");
    m_button->setAutoDefault(kind == Kind::Harmless);
    if (kind == Kind::Destructive)
        m_button->setIcon(iconOf(Symbol::Warning, Tone::Bad));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    Label *headline = heading(fixedText(title), 1.2)->wrapping();
    headline->setObjectName("questionTitle");
    m_form->setMinimumWidth(62 * gap());
    setLayout(flush(column({m_banner, grow(padded(column({headline, grow(m_form), buttons}), 2))})));
}

Label *Question::explain(const QString &text, Tone tone)
{
    Label *paragraph = (new Label(fixedText(text), tone))->wrapping();
    m_form->add(paragraph);
    return paragraph;
}

void Question::ask(const std::function<void()> &submit)
{
    connect(m_button, &QPushButton::clicked, this, [this, submit] {
        m_banner->hide();
        m_form->clearProblem();
        m_button->setEnabled(false);
        submit();
    });
    (m_kind == Kind::Harmless ? m_button : m_cancel)->setDefault(true);
    const QList<QWidget *> widgets = m_form->findChildren<QWidget *>();
    const auto first = std::ranges::find_if(
        widgets, [](const QWidget *widget) { return widget->isEnabled() && widget->focusPolicy() & Qt::TabFocus; });
    (first != widgets.end() ? *first : m_kind == Kind::Harmless ? m_button : m_cancel)->setFocus();
    open();
}

void Question::confirm(const std::function<void()> &perform)
{
    ask([this, perform] {
        accept();
        perform();
    });
}

void Question::tell()
{
    m_cancel->hide();
    confirm([] {});
}

void Question::finish(const Result<> &outcome)
{
    if (outcome) {
        accept();
        return;
    }
    m_button->setEnabled(true);
    if (QWidget *field = m_form->showProblem(outcome.error()))
        field->setFocus();
    else
        m_banner->sayFailed(fixedText(m_button->text()), outcome.error());
    adjustSize();
}

} // namespace carillon
