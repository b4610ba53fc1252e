#include "accountsscreen.h"

#include "secretspane.h"
#include "tokenspane.h"
#include "userspane.h"

namespace carillon {

AccountsScreen::AccountsScreen(const ViewContext &context)
    : m_tabs(tabs("accountTabs",
                  {{TR("Users"), new UsersPane(context)},
                   {TR("Tokens"), new TokensPane(context)},
                   {TR("Secrets"), new SecretsPane(context)}}))
{
    setLayout(column({m_tabs}));
    if (!context.connection.session().rights.isAdministrator())
        m_tabs->setCurrentIndex(1);
    setFocusProxy(m_tabs->currentWidget());
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { setFocusProxy(m_tabs->currentWidget()); });
}

void AccountsScreen::beginSearch()
{
    if (auto *search = m_tabs->currentWidget()->findChild<QLineEdit *>())
        search->setFocus();
}

} // namespace carillon
