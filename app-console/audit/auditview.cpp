#include "auditview.h"

#include "look/words.h"

namespace carillon {

AuditView::AuditView(const QString &name, const ViewContext &context, Qt::Orientation orientation)
    : m_context(context)
    , m_table(new Table(name, TR("Audit")))
    , m_model(m_table->adopt(new PagedModel<AuditEntry>(m_table, columns())))
    , m_diff(new DiffView(name + "Diff"))
{
    setLayout(column({splitter(name + "Split", orientation,
                               {grow(m_table, 3), grow(m_diff, orientation == Qt::Horizontal ? 3 : 2)})}));
    setFocusProxy(m_table);
    m_table->setEmptyState([this] {
        return m_context.connection.session().rights.isAdministrator() ? tr("No entries.")
                                                                       : tr("Only an administrator sees the audit.");
    });
    m_table->watch(m_model.request());
    m_table->setMenu({action(this, {"goToObject", TR("Go to the object"), Symbol::Forward}, [this] {
        if (m_table->selectedRow() >= 0)
            goToObject(m_model.at(m_table->selectedRow()));
    })});
    context.connection.keepLive(m_model.request(), std::mem_fn(&Change::isAudited));
    connect(m_table, &Table::activated, actions().constFirst(), &QAction::trigger);
    connect(m_table, &Table::selectionChanged, this, [this] {
        if (m_table->selectedRow() < 0 && m_model.rowCount() > 0)
            m_table->select(0);
        const AuditEntry entry = m_table->selectedRow() < 0 ? AuditEntry() : m_model.at(m_table->selectedRow());
        m_diff->compare({TR("Before"), entry.before}, {TR("After"), entry.after});
    });
}

ListModel<AuditEntry>::Columns AuditView::columns() const
{
    const auto action = [](const AuditEntry &entry) {
        return Cell(Words::of(entry.action), entry.action == AuditAction::SignInFailed ? Tone::Bad : Tone::Plain)
            .filtering("action", nameOf(entry.action));
    };
    return {
        {{TR("Time"), 17},
         [this](const AuditEntry &entry) { return Cell(Words::time(entry.at, m_context.connection.now())); }},
        {{TR("User"), 14}, [](const AuditEntry &entry) { return Cell(entry.user).filtering("user", entry.user); }},
        {{TR("Action"), 28}, action},
        {{TR("Object"), 34},
         [](const AuditEntry &entry) {
             return Cell(entry.object).filtering("job", entry.job ? entry.job->text() : QString());
         }},
        {{TR("Group"), 14}, [](const AuditEntry &entry) { return Cell(entry.group).filtering("group", entry.group); }},
        {{TR("Address"), 16}, [](const AuditEntry &entry) { return Cell(entry.address, Tone::Muted); }},
        {{TR("Token"), 20}, [](const AuditEntry &entry) { return Cell(entry.token, Tone::Muted); }}};
}

void AuditView::setQuery(const AuditQuery &query)
{
    m_model.setSource(
        [&connection = m_context.connection, pages = pagesOf(m_context.connection.api(), &ApiClient::audit, query)](
            const QString &cursor, int limit, const QObject *context, const Callback<Page<AuditEntry>> &done) {
            if (connection.session().rights.isAdministrator())
                pages(cursor, limit, context, done);
            else
                done(Page<AuditEntry>());
        });
}

void AuditView::clear()
{
    m_model.setItems({});
}

void AuditView::goToObject(const AuditEntry &entry)
{
    if (entry.action >= AuditAction::ChannelCreated && entry.action <= AuditAction::SilenceEnded)
        m_context.navigator.showScreen(Screen::Alarms,
                                       entry.action >= AuditAction::Silenced ? u"silences"_s : u"channels"_s);
    else if (entry.action >= AuditAction::CalendarSaved && entry.action <= AuditAction::Thawed)
        m_context.navigator.showScreen(Screen::Planning,
                                       entry.action >= AuditAction::Frozen ? u"freezes"_s : u"calendars"_s);
    else if (entry.job)
        m_context.navigator.showJob(*entry.job);
    else if (!entry.group.isEmpty())
        m_context.navigator.showScreen(Screen::Executors, entry.group);
    else if (entry.action == AuditAction::Imported || entry.action == AuditAction::CutOver)
        m_context.navigator.showScreen(Screen::Jobs);
    else
        m_context.navigator.showScreen(entry.action == AuditAction::HistoryCleaned ? Screen::Runs : Screen::Users);
}

} // namespace carillon
