#include "records.h"

namespace carillon {

std::optional<Instant> JobRecord::nextDueAfter(Instant after) const
{
    if (!enabled || deleted || !anchor)
        return std::nullopt;
    return nextDue(revision->spec.schedule, *anchor, std::max(after, accountedUntil));
}

Job JobRecord::toJob(Instant now) const
{
    return {id, revision->spec, enabled, version, revision->number, nextDueAfter(now)};
}

} // namespace carillon
