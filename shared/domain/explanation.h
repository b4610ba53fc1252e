#pragma once

#include "jobjson.h"
#include "run.h"

namespace carillon {

/// About the first due time in this stretch; without one, about the latest.
struct WhyQuery
{
    std::optional<Instant> from;
    std::optional<Instant> to; ///< By default a second later.
};
template<>
inline constexpr auto jsonFields<WhyQuery> =
    std::tuple{sparseField("from", &WhyQuery::from), sparseField("to", &WhyQuery::to)};

enum class Verdict {
    Recorded, ///< `fire` says what became of it.
    Coming,
    OffCalendar,
    BeforeStart,
    AfterEnd,
    Stopped,
    NotCreated,
    NotDue,
    NoRecord,
};
template<>
inline constexpr auto enumNames<Verdict> =
    std::to_array<const char *>({"recorded", "coming", "off-calendar", "before-start", "after-end", "stopped",
                                 "not-created", "not-due", "no-record"});

/// What became of a due time, in codes.
struct Explanation
{
    Verdict verdict = Verdict::NotDue;
    QString job;
    std::optional<TimeZone> zone;
    std::optional<Instant> due;
    std::optional<Run> fire;    ///< Its first run.
    std::optional<Run> lastRun; ///< The one that decided it, or is under way.
    std::optional<Run> repeat;  ///< A later fire for the same due time.
    QString user;               ///< Who stopped the job, or killed the run.
    std::optional<Instant> since;
    QString calendar;
    QString freeze; ///< The reason of one that will hold it.
    std::optional<Instant> nextFire;
};
template<>
inline constexpr auto jsonFields<Explanation> = std::tuple{
    requiredField("verdict", &Explanation::verdict), field("job", &Explanation::job),
    sparseField("zone", &Explanation::zone),         sparseField("due", &Explanation::due),
    sparseField("fire", &Explanation::fire),         sparseField("lastRun", &Explanation::lastRun),
    sparseField("repeat", &Explanation::repeat),     sparseField("user", &Explanation::user),
    sparseField("since", &Explanation::since),       sparseField("calendar", &Explanation::calendar),
    sparseField("freeze", &Explanation::freeze),     sparseField("nextFire", &Explanation::nextFire),
};

} // namespace carillon
