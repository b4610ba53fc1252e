#include "runstates.h"

namespace carillon {

Result<RunStates> RunStates::parse(const QString &text)
{
    RunStates states;
    for (const QString &name : text.split(u',')) {
        const Result<RunState> state = parseEnum<RunState>(name.trimmed());
        if (!state)
            return state.error();
        states.m_bits |= RunStates{*state}.m_bits;
    }
    return states;
}

std::vector<RunState> RunStates::members() const
{
    std::vector<RunState> states;
    for (const RunState state : allValuesOf<RunState>()) {
        if (contains(state))
            states.push_back(state);
    }
    return states;
}

QString RunStates::text() const
{
    QStringList names;
    for (const RunState state : members())
        names.append(nameOf(state));
    return names.join(u',');
}

} // namespace carillon
