#pragma once

#include <sys/types.h>

#include <vector>

namespace carillon {

/// Every living process below this one. A subreaper has here also those that changed their session or lost their
/// parent.
std::vector<pid_t> descendants();

} // namespace carillon
