#pragma once

#include "importplan.h"
#include "secretbox.h"

namespace carillon {

/// An error if Carillon uses one of the ids or names for another group. Without a key, tokens are only checked.
Result<> planGroups(const StockCatalog &source, const Present &present, const std::optional<SecretBox> &key,
                    ImportPlan &plan);

} // namespace carillon
