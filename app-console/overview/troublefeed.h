#pragma once

#include "connection/connection.h"

#include <QSet>

namespace carillon {

/// What needs someone's attention: groups that have no executor, and jobs in trouble, the latest first.
class TroubleFeed : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostJobs = 200;

    struct Item
    {
        QString group;
        std::optional<Job> job; ///< None for the group itself.
    };

    explicit TroubleFeed(Connection &connection);

    std::vector<Item> items() const;
    QStringList groupsWithoutExecutor() const;
    bool hasMore() const { return std::ssize(m_jobs) == mostJobs; }
    LiveRequest &request() { return m_request; }

signals:
    void changed();
    /// Not for what was so already when the console connected.
    void jobsGotIntoTrouble(const std::vector<carillon::Job> &jobs);

private:
    void take(Page<Job> page);

    Connection &m_connection;
    std::vector<Job> m_jobs;
    std::optional<Instant> m_latest;
    LiveValue<Page<Job>> m_request;
};

} // namespace carillon
