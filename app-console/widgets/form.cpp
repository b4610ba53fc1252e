#include "form.h"

namespace carillon {

Form::Form()
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(3 * gap() / 2);
    m_grid->setVerticalSpacing(3 * gap() / 4);
    m_grid->setColumnStretch(1, 1);
    m_grid->setAlignment(Qt::AlignTop);
    onEvent(this, QEvent::LanguageChange, [this] { updateHints(); });
}

void Form::add(const QString &key, const Text &label, QWidget *field, const Text &hint)
{
    auto *title = new Label(label);
    title->setBuddy(field);
    title->setMinimumHeight(std::min(field->sizeHint().height(), fontMetrics().height() * 9 / 5));
    auto *note = (new Label)->wrapping();
    note->setObjectName(key + "Note");
    field->setObjectName(key);
    if (label)
        named(field, key, label);
    const int line = m_grid->rowCount();
    m_grid->addWidget(title, line, 0, Qt::AlignTop);
    m_grid->addWidget(field, line, 1);
    m_grid->addWidget(note, line + 1, 1);
    m_fields.push_back({key, title, field, note, hint});
    updateHints();
}

void Form::add(QWidget *widget)
{
    m_grid->addWidget(widget, m_grid->rowCount(), 0, 1, 2);
}

int Form::labelWidth() const
{
    int widest = 0;
    for (const Field &field : m_fields)
        widest = std::max(widest, field.label->sizeHint().width());
    return widest;
}

void Form::setShown(const QString &key, bool isShown)
{
    const Field &field = *std::ranges::find(m_fields, key, &Field::key);
    field.label->setVisible(isShown);
    field.widget->setVisible(isShown);
    updateHints();
}

void Form::updateHints()
{
    for (const Field &field : m_fields) {
        const bool isFaulty = field.key == m_faultyKey;
        const QString text = isFaulty ? m_problem : field.hint ? field.hint() : QString();
        field.note->setText(text);
        field.note->setTone(isFaulty ? Tone::Bad : Tone::Muted);
        field.note->setVisible(!text.isEmpty() && field.widget->isVisibleTo(this));
        field.widget->setAccessibleDescription(text);
    }
}

QWidget *Form::showProblem(const Error &error)
{
    const auto field = std::ranges::find_if(m_fields, [&](const Field &each) {
        return error.subject == each.key || error.subject.startsWith(each.key + u'.')
            || error.subject.startsWith(each.key + u'[');
    });
    if (field == m_fields.end())
        return nullptr;
    m_faultyKey = field->key;
    m_problem = error.detail;
    updateHints();
    return field->widget;
}

void Form::clearProblem()
{
    if (!std::exchange(m_faultyKey, {}).isEmpty())
        updateHints();
}

} // namespace carillon
