#pragma once

#include "views/navigator.h"

#include <QTabWidget>

namespace carillon {

/// Users, tokens and secrets.
class AccountsScreen : public View
{
    Q_OBJECT

public:
    explicit AccountsScreen(const ViewContext &context);

    void beginSearch() override;

private:
    QTabWidget *m_tabs;
};

} // namespace carillon
