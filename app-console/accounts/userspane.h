#pragma once

#include "connection/connection.h"
#include "filters/filterbox.h"
#include "tables/listmodel.h"
#include "tables/table.h"
#include "views/navigator.h"

namespace carillon {

/// Who has which role in which group, as one matrix.
class UsersPane : public QWidget
{
    Q_OBJECT

public:
    explicit UsersPane(const ViewContext &context);

private:
    void showGroups();
    void list();
    void updateActions();
    void askToRemove();

    ViewContext m_context;
    std::optional<QStringList> m_groups;
    std::vector<User> m_users;
    Table *m_table;
    ListModel<User> &m_model;
    FilterBox *m_search;
    QAction *m_create;
    QAction *m_edit;
    QAction *m_remove;
    LiveValue<Page<User>> m_request;
};

} // namespace carillon
