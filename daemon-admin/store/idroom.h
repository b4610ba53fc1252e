#pragma once

#include "id.h"

#include <algorithm>

namespace carillon {

/// How far run ids may jump ahead. The .NET executor takes no id past 32 bits, so half of those that are left stay
/// free.
constexpr qint64 roomAbove(RunId last, qint64 wanted)
{
    return last.value < INT32_MAX ? std::min(wanted, (INT32_MAX - last.value) / 2) : wanted;
}

} // namespace carillon
