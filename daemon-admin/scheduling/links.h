#pragma once

#include "catalog.h"
#include "flow.h"
#include "rights.h"

namespace carillon {

// Keeps the links between jobs sound: both ends of each exist, and no job comes after itself.
// No error names a job that the user may not see.

/// Checks the catalog as it would be with these jobs saved; `replaced` is the stored job if one is being updated.
/// A new child is one whose runs the job starts, so it needs the right to do that.
/// An error's subject starts with the index of the job at fault: `[2].children[0]`.
Result<> checkLinks(Catalog &catalog, const Rights &rights, const std::vector<const JobSpec *> &saved,
                    const JobEntry *replaced = nullptr);

/// An error if a job that stays names one of these. The `saved` stand in for the stored of their names.
Result<> checkAreNotNamed(const Catalog &catalog, const Rights &rights, const std::vector<JobEntry *> &leaving,
                          const std::vector<const JobSpec *> &saved = {});

/// The visible jobs that links lead to from this one, in either direction and nearest first. It has no fires.
FlowGraph graphAround(Catalog &catalog, const Rights &rights, const JobEntry &job);

} // namespace carillon
