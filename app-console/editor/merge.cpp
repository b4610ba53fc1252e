#include "merge.h"

#include "jobjson.h"

namespace carillon {

JobSpec mergeEdits(const JobSpec &base, const JobSpec &mine, const JobSpec &theirs)
{
    JobSpec merged = theirs;
    const auto take = [&](auto member) {
        if (mine.*member != base.*member)
            merged.*member = mine.*member;
    };
    std::apply([&](const auto &...fields) { (take(fields.member), ...); }, jsonFields<JobSpec>);
    // A job has one or the other.
    if (mine.script != base.script || mine.handler != base.handler) {
        merged.script = mine.script;
        merged.handler = mine.handler;
    }
    return merged;
}

} // namespace carillon
