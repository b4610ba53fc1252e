#include "term.h"

namespace carillon {

Term::Term(const Clock &clock, const QString &holder) : m_clock(clock), m_holder(holder) {}

bool Term::isRunning() const
{
    return m_holder.isEmpty() || (m_clock.steady() < m_steadyEnd.load() && m_clock.now() < m_end.load());
}

void Term::extendTo(Instant end, SteadyTime steadyEnd)
{
    if (!isRunning())
        ++m_number;
    m_end = end;
    m_steadyEnd = steadyEnd;
}

void Term::end()
{
    m_steadyEnd = SteadyTime::min();
}

} // namespace carillon
