#include "batch.h"

namespace carillon {

Batch::Batch(QObject *parent, Navigator &navigator, std::vector<Step> steps)
    : QObject(parent)
    , m_navigator(navigator)
    , m_steps(std::move(steps))
{
    constexpr int callsAtOnce = 6;
    for (int call = 0; call < callsAtOnce; ++call)
        startNext();
}

void Batch::startNext()
{
    if (m_started == m_steps.size())
        return;
    const Step &step = m_steps[m_started++];
    step.perform(this, std::bind_front(&Batch::finish, this, step.what));
}

void Batch::finish(const QString &what, const Result<> &outcome)
{
    if (!outcome && m_failures++ == 0)
        m_firstFailure = outcome;
    if (m_steps.size() > 1)
        m_navigator.record(what, outcome);
    if (++m_finished < m_steps.size()) {
        startNext();
        return;
    }
    const QString summary = m_failures == 0
        ? tr("%n action(s) done", nullptr, int(m_steps.size()))
        : tr("%1 of %2 failed (see Activity); the first error").arg(m_failures).arg(m_steps.size());
    m_navigator.report(m_steps.size() == 1 ? what : summary, m_firstFailure);
    deleteLater();
}

} // namespace carillon
