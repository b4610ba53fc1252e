#include "joblistedit.h"

namespace carillon {

JobListEdit::JobListEdit(Connection &connection, const QString &name, const Text &title)
    : m_search(searchEdit(name + "Search", TR("Find a job to add")))
    , m_request(
          this,
          [this, &connection](const QObject *context, const Callback<Page<Job>> &done) {
              connection.api().jobs({.filter = {.search = m_search->text()}, .isBrief = true, .limit = 20}, context,
                                    done);
          },
          [this](const Page<Job> &page) {
              QStringList offers;
              for (const Job &job : page.items)
                  offers.append(job.spec.fullName());
              m_offers.setStringList(offers);
              if (m_search->hasFocus() && !m_search->text().isEmpty())
                  m_completer.complete();
          })
{
    named(m_list, name + "List", title)->setFixedHeight(10 * gap());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction *remove = terse(
        action(m_list, {name + "Remove", TR("Remove the selected job"), Symbol::Delete, QKeySequence::Delete}, [this] {
            delete m_list->currentItem();
            m_list->setVisible(m_list->count() > 0);
            emit edited();
        }));
    setLayout(column({row({grow(m_search), toolButton(remove)}), m_list}));
    setFocusProxy(m_search);
    m_completer.setWidget(m_search);
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_search, &QLineEdit::textEdited, &m_request, &LiveRequest::reload);
    connect(m_search, &QLineEdit::textEdited, this, &JobListEdit::edited);
    connect(&m_completer, qOverload<const QString &>(&QCompleter::activated), this, &JobListEdit::add);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_completer.popup()->isVisible())
            add(m_search->text().trimmed());
    });
}

void JobListEdit::setNames(const QStringList &names)
{
    m_search->clear();
    m_list->clear();
    m_list->addItems(names);
    m_list->setVisible(!names.isEmpty());
}

QStringList JobListEdit::names() const
{
    QStringList all;
    for (int index = 0; index < m_list->count(); ++index)
        all.append(m_list->item(index)->text());
    return m_search->text().trimmed().isEmpty() ? all : all << m_search->text().trimmed();
}

void JobListEdit::add(const QString &name)
{
    m_search->clear();
    if (!name.isEmpty() && !names().contains(name))
        setNames(names() << name);
    emit edited();
}

} // namespace carillon
