#include "totals.h"

namespace carillon {

Result<TotalsQuery> TotalsQuery::checked() const
{
    using std::chrono::minutes;
    const TotalsQuery whole{std::chrono::floor<minutes>(from), std::chrono::ceil<minutes>(to), step, byGroup};
    if (step < 1min || step % 1min != 0ms)
        return Error{ErrorCode::Invalid, "step", "must be a whole number of minutes"};
    if (to <= from)
        return Error{ErrorCode::Invalid, "to", "must be later than from"};
    if ((whole.to - whole.from - 1ms) / step >= mostSteps)
        return Error{ErrorCode::Invalid, "step", u"is too short: the limit is %1 steps"_s.arg(mostSteps)};
    return whole;
}

} // namespace carillon
