#include "childgraph.h"

#include <unordered_set>

namespace carillon {

bool ChildGraph::wouldCloseCycle(JobId parent, JobId child) const
{
    std::unordered_set<JobId> seen{child};
    for (std::vector<JobId> open{child}; !open.empty() && !seen.contains(parent);) {
        const std::vector<JobId> next = m_children.value(open.back());
        open.pop_back();
        std::ranges::copy_if(next, std::back_inserter(open), [&](JobId job) { return seen.insert(job).second; });
    }
    return seen.contains(parent);
}

} // namespace carillon
