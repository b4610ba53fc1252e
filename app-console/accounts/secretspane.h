#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "tables/table.h"
#include "views/navigator.h"

namespace carillon {

class GroupBox;

/// The names of a group's secrets. Their values can be set, and never read.
class SecretsPane : public QWidget
{
    Q_OBJECT

public:
    explicit SecretsPane(const ViewContext &context);

private:
    /// With no name, a new one.
    void askForValue(const QString &name);
    void askToRemove();

    ViewContext m_context;
    GroupBox *m_group;
    Table *m_table;
    ListModel<SecretInfo> &m_model;
    LiveValue<Page<SecretInfo>> m_request;
};

} // namespace carillon
