#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "tables/table.h"

namespace carillon {

/// Groups, each with its executors beneath it. Left and Right fold and unfold a group.
class ExecutorTree : public Table
{
    Q_OBJECT

public:
    struct Node
    {
        GroupId group;
        QString groupName;
        std::optional<ExecutorStatus> executor; ///< None for the group itself
    };

    ExecutorTree(const QString &name, Connection &connection);

    void showOnly(const QString &group);
    /// A part of a group's name or title, or of an address.
    void setSearch(const QString &text);
    std::vector<Node> selectedNodes() const { return m_model.at(selectedRows()); }

private:
    ListModel<Node>::Columns columns() const;
    Cell stateOf(const Node &node) const;
    Cell notesOf(const Node &node) const;
    void list();
    void setFolded(int row, bool isFolded);

    Connection &m_connection;
    ListModel<Node> &m_model;
    QString m_only;
    QString m_search;
    QSet<GroupId> m_folded;
};

} // namespace carillon
