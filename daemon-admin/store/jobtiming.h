#pragma once

#include "jobjson.h"

namespace carillon {

/// All that a job's coming fires follow from, as a column of its row holds it.
struct JobTiming
{
    static JobTiming of(const JobSpec &job)
    {
        // Without what differs from job to job, so that jobs that fire alike have the same text.
        JobTiming timing{job.schedule, job.window};
        timing.window.jitter = {};
        return timing;
    }

    Schedule schedule;
    Window window;
};
template<>
inline constexpr auto jsonFields<JobTiming> =
    std::tuple{field("schedule", &JobTiming::schedule), embeddedFields(&JobTiming::window)};

} // namespace carillon
