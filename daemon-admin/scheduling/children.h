#pragma once

#include "catalog.h"

// Keeps the links from parents to children sound: every child exists, and no job is its own descendant.
// No error names a job that the user may not see.

namespace carillon {

/// Checks the catalog as it would be with these jobs saved; `replaced` is the stored job if one is being updated.
/// A new link starts runs of the child, so it needs the right to do that.
/// An error's subject starts with the index of the job at fault: `[2].children[0]`.
Result<> checkChildren(Catalog &catalog, const Rights &rights, const std::vector<const JobSpec *> &saved,
                       const JobEntry *replaced = nullptr);

/// An error if a job that stays names one of these as its child. The `saved` stand in for the stored of their names.
Result<> checkAreNobodysChildren(const Catalog &catalog, const Rights &rights, const std::vector<JobEntry *> &leaving,
                                 const std::vector<const JobSpec *> &saved = {});

} // namespace carillon
