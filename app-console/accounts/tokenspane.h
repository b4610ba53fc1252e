#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "tables/table.h"
#include "views/navigator.h"

namespace carillon {

/// API tokens and sign-ins: the user's own, or for an administrator everyone's.
class TokensPane : public QWidget
{
    Q_OBJECT

public:
    explicit TokensPane(const ViewContext &context);

private:
    ListModel<Token>::Columns columns() const;
    void askToCreate();
    void askToRevoke();
    static QString nameOfToken(const Token &token);

    ViewContext m_context;
    Table *m_table;
    ListModel<Token> &m_model;
    LiveValue<Page<Token>> m_request;
};

} // namespace carillon
