#include "statuslook.h"

#include "words.h"

namespace carillon {

namespace {

using Mark = std::pair<Symbol, Tone>;

} // namespace

StatusLook lookOf(RunState state)
{
    constexpr std::array<Mark, 9> marks{{{Symbol::Ring, Tone::Muted},
                                         {Symbol::Running, Tone::Accent},
                                         {Symbol::Tick, Tone::Good},
                                         {Symbol::Cross, Tone::Bad},
                                         {Symbol::Clock, Tone::Bad},
                                         {Symbol::Square, Tone::Special},
                                         {Symbol::Question, Tone::Bad},
                                         {Symbol::Dash, Tone::Muted},
                                         {Symbol::Bang, Tone::Doubtful}}};
    return {Words::of(state), marks[size_t(state)].first, marks[size_t(state)].second};
}

StatusLook lookOf(JobState state)
{
    constexpr std::array<Mark, 5> marks{{{Symbol::Disc, Tone::Good},
                                         {Symbol::Ring, Tone::Muted},
                                         {Symbol::Cross, Tone::Bad},
                                         {Symbol::Bang, Tone::Doubtful},
                                         {Symbol::Running, Tone::Accent}}};
    return {Words::of(state), marks[size_t(state)].first, marks[size_t(state)].second};
}

} // namespace carillon
