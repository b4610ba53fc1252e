#include "auditscreen.h"

#include "auditview.h"
#include "csv.h"
#include "filters/filterbox.h"
#include "views/listexport.h"
#include "widgets/filechoice.h"
#include "wording.h"

namespace carillon {

AuditScreen::AuditScreen(const ViewContext &context)
    : m_context(context)
    , m_view(new AuditView("audit", context, Qt::Vertical))
    , m_filter(new FilterBox(
          "auditFilter", TR("User, or group: action: job:"),
          [this] { return auditFilterKeys(m_context.connection.groupNames()); },
          [this](const QString &text) {
              const Result<> read = assignFrom(auditQueryOf(text), m_query);
              if (read)
                  m_view->setQuery(m_query);
              return read;
          }))
{
    QAction *save = action(this, {"exportAudit", TR("Export as CSV…"), Symbol::Export}, [this] {
        chooseFileToSave(this, tr("Export the audit"), "audit.csv", [this](const QString &path) { exportTo(path); });
    });
    setLayout(flush(
        column({padded(row({grow(m_filter), toolButton(save)}), 0.75), m_filter->problem(), rule(), grow(m_view)})));
    setFocusProxy(m_view);
    const auto updateAction = [this, save] { allow(save, m_context.connection.refusal(Role::Administrator)); };
    inEachLanguage(this, updateAction);
    connect(&context.connection, &Connection::stateChanged, this, updateAction);
    connect(m_filter, &FilterBox::finished, &m_view->table(), &Table::enter);
    connect(&m_view->table(), &Table::filterChosen, m_filter, &FilterBox::setTerm);
    m_filter->setText({});
}

void AuditScreen::exportTo(const QString &path)
{
    exportList<AuditEntry>(this, m_context.navigator, path,
                           pagesOf(m_context.connection.api(), &ApiClient::audit, m_query),
                           [](const std::vector<AuditEntry> &entries) {
                               QList<QStringList> rows{Wording::auditHeadings()};
                               for (const AuditEntry &entry : entries)
                                   rows.append(Wording::auditRow(entry, longestCsvCell));
                               return csvOf(rows);
                           });
}

QString AuditScreen::place() const
{
    return m_filter->text();
}

void AuditScreen::goTo(const QString &place)
{
    m_filter->setText(place);
}

void AuditScreen::beginSearch()
{
    m_filter->beginTyping();
}

} // namespace carillon
