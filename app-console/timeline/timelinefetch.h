#pragma once

#include "apiclient.h"
#include "lanes.h"

namespace carillon {

/// A lane for each of these groups, or with `only`, for each job of that one.
struct TimelineQuestion
{
    TotalsQuery stretch;
    std::vector<Group> groups;
    std::optional<Group> only;
    Instant now;
    Calendars calendars;
};

/// Makes the calls that the timeline needs, one after the other.
void fetchTimeline(ApiClient &api, const TimelineQuestion &question, const QObject *context,
                   const Callback<TimelineContent> &done);

} // namespace carillon
