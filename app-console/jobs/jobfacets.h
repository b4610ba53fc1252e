#pragma once

#include "connection/connection.h"
#include "tables/listmodel.h"
#include "tables/table.h"

namespace carillon {

/// The counted filters beside the jobs: by state, by group, and those that the user has saved.
class JobFacets : public Table
{
    Q_OBJECT

public:
    explicit JobFacets(Connection &connection);

    void setFilter(const QString &text, const JobFilter &filter);
    /// Asks for a name for the present filter.
    void askToSave();

signals:
    void chosen(const QString &filterText);
    /// How many jobs pass the present filter.
    void counted(qint64 jobs);

private:
    struct Facet
    {
        enum Kind { Heading, State, Group, Saved };

        Kind kind = Heading;
        QString value; ///< For the filter box
        QString title;
        QIcon icon;
        std::optional<qint64> count;
        bool isActive = false;
    };

    void list();
    void choose(int row);
    QString savedKey() const;
    QVariantMap saved() const;

    Connection &m_connection;
    ListModel<Facet> &m_model;
    QString m_text;
    JobFilter m_filter;
    std::vector<JobCounts> m_counts;
    LiveValue<Page<JobCounts>> m_request;
};

} // namespace carillon
