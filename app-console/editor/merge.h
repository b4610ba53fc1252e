#pragma once

#include "job.h"

namespace carillon {

/// `theirs`, with each field that `mine` has changed from `base`. Where both have changed a field, mine wins.
JobSpec mergeEdits(const JobSpec &base, const JobSpec &mine, const JobSpec &theirs);

} // namespace carillon
