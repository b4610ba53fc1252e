#pragma once

#include <vector>

namespace carillon {

struct ColumnNeed
{
    int least = 0;
    int wanted = 0;
    bool isFlexible = false;
};

/// Widths that fill the room, unless even the least ones overflow it. What is lacking is taken from the widest columns
/// first, and what is left over goes to the flexible ones.
std::vector<int> shareOut(const std::vector<ColumnNeed> &needs, int room);

} // namespace carillon
