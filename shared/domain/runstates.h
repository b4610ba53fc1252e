#pragma once

#include "run.h"

namespace carillon {

/// A set of states, written "failed,lost".
class RunStates
{
public:
    constexpr RunStates() = default;
    constexpr RunStates(std::initializer_list<RunState> states)
    {
        for (const RunState state : states)
            m_bits |= 1U << int(state);
    }
    static Result<RunStates> parse(const QString &text);

    bool isEmpty() const { return m_bits == 0; }
    bool contains(RunState state) const { return (m_bits >> int(state) & 1U) != 0; }
    std::vector<RunState> members() const;
    QString text() const;

    bool operator==(const RunStates &) const = default;

private:
    quint32 m_bits = 0;
};

template<>
struct JsonCodec<RunStates> : TextCodec<RunStates, &RunStates::text, RunStates::parse>
{};

inline constexpr RunStates openStates{RunState::Pending, RunState::Running};
/// It was tried, and did not work.
inline constexpr RunStates failureStates{RunState::Failed, RunState::TimedOut, RunState::Lost};

} // namespace carillon
