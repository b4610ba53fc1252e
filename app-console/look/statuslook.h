#pragma once

#include "icons.h"
#include "jobqueries.h"

namespace carillon {

/// A state is shown by word, shape and colour together, so that none of them is needed alone.
struct StatusLook
{
    QString word;
    Symbol symbol = Symbol::None;
    Tone tone = Tone::Muted;

    QIcon icon() const { return iconOf(symbol, tone); }
};

StatusLook lookOf(RunState state);
StatusLook lookOf(JobState state);

} // namespace carillon
