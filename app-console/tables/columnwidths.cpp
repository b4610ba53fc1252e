#include "columnwidths.h"

#include <algorithm>
#include <numeric>

namespace carillon {

std::vector<int> shareOut(const std::vector<ColumnNeed> &needs, int room)
{
    std::vector<int> widths(needs.size());
    const auto cutTo = [&](int most) {
        std::ranges::transform(needs, widths.begin(),
                               [most](const ColumnNeed &need) { return std::clamp(most, need.least, need.wanted); });
        return std::accumulate(widths.begin(), widths.end(), 0);
    };
    int most = needs.empty() ? 0 : std::ranges::max(needs, {}, &ColumnNeed::wanted).wanted;
    while (cutTo(most) > room && most > 0)
        --most;

    const int spare =
        std::max(room - cutTo(most), 0) / std::max(int(std::ranges::count(needs, true, &ColumnNeed::isFlexible)), 1);
    for (size_t index = 0; index < needs.size(); ++index)
        widths[index] += needs[index].isFlexible ? spare : 0;
    return widths;
}

} // namespace carillon
