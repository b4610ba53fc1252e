#include "troublefeed.h"

namespace carillon {

TroubleFeed::TroubleFeed(Connection &connection)
    : m_connection(connection)
    , m_request(nullptr,
                std::bind_front(&ApiClient::jobs, &connection.api(),
                                JobQuery{.order = JobOrder::Trouble, .isBrief = true, .limit = mostJobs}),
                std::bind_front(&TroubleFeed::take, this), 500ms)
{
    connection.keepLive(m_request, touchesJobs);
    connect(&connection, &Connection::groupsChanged, this, &TroubleFeed::changed);
}

void TroubleFeed::take(Page<Job> page)
{
    std::erase_if(page.items, [](const Job &job) { return !job.trouble; });
    const std::vector<Job> before = std::exchange(m_jobs, std::move(page.items));
    std::vector<Job> fresh;
    std::ranges::copy_if(m_jobs, std::back_inserter(fresh), [&](const Job &job) {
        return m_latest && job.trouble->since >= *m_latest && !std::ranges::contains(before, job.id, &Job::id)
            && (job.trouble->since > *m_latest || std::ssize(before) < mostJobs);
    });
    m_latest = std::max(m_latest.value_or(Instant()), m_jobs.empty() ? Instant() : m_jobs.front().trouble->since);
    emit changed();
    if (!fresh.empty())
        emit jobsGotIntoTrouble(fresh);
}

QStringList TroubleFeed::groupsWithoutExecutor() const
{
    QStringList names;
    for (const Group &group : m_connection.groups()) {
        if (std::ranges::none_of(group.executors, &ExecutorStatus::takesRuns))
            names.append(group.spec.name);
    }
    return names;
}

std::vector<TroubleFeed::Item> TroubleFeed::items() const
{
    std::vector<Item> all;
    for (const QString &group : groupsWithoutExecutor())
        all.push_back({group});
    for (const Job &job : m_jobs)
        all.push_back({job.spec.group, job});
    return all;
}

} // namespace carillon
