#include "filterbox.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace carillon {

FilterBox::FilterBox(const QString &name, const Text &placeholder, std::function<FilterKeys()> keys,
                     std::function<Result<>(const QString &)> apply)
    : m_keys(std::move(keys))
    , m_apply(std::move(apply))
    , m_edit(searchEdit(name + "Edit", placeholder))
{
    setObjectName(name);
    setLayout(row({m_edit}));
    setFocusProxy(m_edit);
    setMinimumWidth(28 * gap());
    m_problem->setObjectName(name + "Problem");
    m_problem->setContentsMargins(3 * gap() / 2, 0, gap(), gap());
    m_problem->hide();
    m_completer.setWidget(m_edit);
    m_completer.setCaseSensitivity(Qt::CaseInsensitive);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(80ms);
    m_edit->installEventFilter(this);

    connect(&m_typingPause, &QTimer::timeout, this, &FilterBox::apply);
    connect(m_edit, &QLineEdit::textEdited, this, [this] {
        m_typingPause.start();
        offerCompletions();
    });
    connect(&m_completer, qOverload<const QString &>(&QCompleter::activated), this, &FilterBox::complete);
}

void FilterBox::setText(const QString &text)
{
    m_edit->setText(text);
    apply();
}

void FilterBox::beginTyping()
{
    m_edit->setFocus();
    m_edit->selectAll();
}

void FilterBox::apply()
{
    m_typingPause.stop();
    const Result<> applied = m_apply(text());
    m_problem->setText(applied ? QString() : applied.error().text());
    m_problem->setHidden(bool(applied));
    m_edit->setAccessibleDescription(m_problem->text());
}

bool FilterBox::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (m_completer.popup()->isVisible())
        return false;
    if (key == Qt::Key_Escape && !text().isEmpty()) {
        setText({});
        return true;
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Down)
        return false;
    if (m_typingPause.isActive())
        apply();
    emit finished();
    return true;
}

QString FilterBox::termAtCursor() const
{
    return text().first(m_edit->cursorPosition()).section(u' ', -1);
}

void FilterBox::offerCompletions()
{
    const QString typed = termAtCursor();
    const QString key = typed.section(u':', 0, 0).toLower();
    const FilterKeys keys = m_keys();
    QStringList offers;
    if (typed.contains(u':')) {
        for (const QString &value : keys.value(key))
            offers.append(FilterTerm{key, value}.text());
    } else {
        for (const QString &each : keys.keys())
            offers.append(each + u':');
    }
    m_offers.setStringList(offers);
    m_completer.setCompletionPrefix(typed);
    if (typed.isEmpty() || (m_completer.completionCount() <= 1 && offers.contains(typed))
        || m_completer.completionCount() == 0)
        m_completer.popup()->hide();
    else
        m_completer.complete();
}

void FilterBox::complete(const QString &term)
{
    m_edit->cursorBackward(true, int(termAtCursor().size()));
    m_edit->insert(term.endsWith(u':') ? term : term + u' ');
    QMetaObject::invokeMethod(this, &FilterBox::offerCompletions, Qt::QueuedConnection);
}

} // namespace carillon
