#pragma once

#include "catalog.h"

// Keeps the links from parents to children sound: every child exists, and no job is its own descendant.

namespace carillon {

/// Checks the catalog as it would be with these jobs saved, and without the job named `dropped`.
/// An error's subject starts with the index of the job at fault: `[2].children[0]`.
Result<> checkChildren(Catalog &catalog, const std::vector<const JobSpec *> &saved, const QString &dropped = {});

/// An error if another job names this one as its child.
Result<> checkIsNobodysChild(const Catalog &catalog, const JobEntry &job);

} // namespace carillon
