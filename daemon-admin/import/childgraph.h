#pragma once

#include "id.h"

#include <QHash>

#include <vector>

namespace carillon {

/// Which job fires which.
class ChildGraph
{
public:
    void link(JobId parent, JobId child) { m_children[parent].push_back(child); }
    bool wouldCloseCycle(JobId parent, JobId child) const;

private:
    QHash<JobId, std::vector<JobId>> m_children;
};

} // namespace carillon
