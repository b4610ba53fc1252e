#include "livevalue.h"

#include <QEvent>

namespace carillon {

namespace {

/// So that no view keeps one of the admin's readers busy for more than a small part of the time.
constexpr int pausePerCost = 8;
constexpr Duration longestPause = 10s;

} // namespace

LiveRequest::LiveRequest(QWidget *view, Duration shortestPause) : m_view(view), m_shortestPause(shortestPause)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LiveRequest::askIfDue);
    if (view)
        view->installEventFilter(this);
}

void LiveRequest::refresh()
{
    m_isStale = true;
    if (!m_pause.isActive())
        m_pause.start(0ms);
}

void LiveRequest::reload()
{
    m_request.reset();
    m_isStale = true;
    m_hasAnswer = m_hasFailed = false;
    m_pause.start(0ms);
    if (!std::exchange(m_isLoading, true))
        emit loadingChanged();
}

void LiveRequest::askIfDue()
{
    if (!m_isStale || m_request || (m_view && !m_view->isVisible()))
        return;
    m_isStale = false;
    m_request = std::make_unique<QObject>();
    m_cost.start();
    ask(m_request.get());
}

void LiveRequest::noteAnswer(const Result<> &outcome, const std::function<void()> &show)
{
    m_request.release()->deleteLater();
    m_pause.start(std::max(m_shortestPause, std::min(Duration(m_cost.elapsed()) * pausePerCost, longestPause)));
    const bool wasLoading = std::exchange(m_isLoading, false);
    (outcome ? m_hasAnswer : m_hasFailed) = true;
    if (outcome) {
        show();
        emit answered();
    } else {
        emit failed(outcome.error());
    }
    if (wasLoading)
        emit loadingChanged();
}

bool LiveRequest::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show)
        m_pause.start(0ms);
    return false;
}

} // namespace carillon
