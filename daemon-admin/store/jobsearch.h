#pragma once

#include "jobstore.h"
#include "totals.h"

namespace carillon {

/// Filters, sorts and counts the jobs that a user may see.
class JobSearch
{
public:
    JobSearch(Database &database, const Rights &rights, Instant now)
        : m_database(database)
        , m_rights(rights)
        , m_now(now)
    {}

    Result<Page<Job>> page(const JobQuery &query);
    /// For those who page by position. Highest first.
    Result<std::vector<qint64>> newestIds(const JobFilter &filter, int skipped, int count);
    Result<Job> find(JobId id);
    Result<Page<JobCounts>> counts(const JobFilter &filter);
    /// How many fires the schedules will yield, as they stand.
    Result<Page<RunTotal>> forecast(const TotalsQuery &asked);

private:
    struct Condition;
    /// A job's place in an order. As text it is a page's cursor.
    struct Place;

    Condition conditionOf(const JobFilter &filter) const;
    QString sqlIsIn(JobState state) const;
    Result<std::vector<Place>> placesByColumn(const JobQuery &query, const std::optional<Place> &after, int count);
    Result<std::vector<Place>> placesByNextFire(const JobQuery &query, const std::optional<Place> &after, int count,
                                                Instant horizon);
    Result<Instant> prepareForTimes();

    Database &m_database;
    const Rights &m_rights;
    Instant m_now;
    Calendars m_calendars;
};

} // namespace carillon
