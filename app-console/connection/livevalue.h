#pragma once

#include "clock.h"
#include "result.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace carillon {

/// When to ask the admin again: one request at a time, only while the answer is in view, and with a pause after each
/// that grows with what it cost. So a flood of changes makes a trickle of requests.
class LiveRequest : public QObject
{
    Q_OBJECT

public:
    /// Without a view, it asks whether or not anything is shown.
    explicit LiveRequest(QWidget *view, Duration shortestPause);

    /// The answer may have changed.
    void refresh();
    /// The question has changed: asks at once, and drops the answer to the earlier one.
    void reload();
    /// Until the present question has its first answer, or has failed.
    bool isLoading() const { return m_isLoading; }
    /// The present question was asked, and has never had an answer.
    bool isUnanswered() const { return m_hasFailed && !m_hasAnswer; }

signals:
    void loadingChanged();
    void answered();
    void failed(const carillon::Error &error);

protected:
    /// Has to lead to `noteAnswer`, unless `context` is deleted.
    virtual void ask(const QObject *context) = 0;
    void noteAnswer(const Result<> &outcome, const std::function<void()> &show);
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void askIfDue();

    QWidget *m_view;
    Duration m_shortestPause;
    std::unique_ptr<QObject> m_request;
    QElapsedTimer m_cost;
    QTimer m_pause;
    bool m_isStale = false;
    bool m_isLoading = false;
    bool m_hasAnswer = false;
    bool m_hasFailed = false;
};

template<class T>
using Fetch = std::function<void(const QObject *context, Callback<T> done)>;

template<class T>
class LiveValue : public LiveRequest
{
public:
    LiveValue(QWidget *view, Fetch<T> fetch, std::function<void(T)> show, Duration shortestPause = 250ms)
        : LiveRequest(view, shortestPause)
        , m_fetch(std::move(fetch))
        , m_show(std::move(show))
    {}

protected:
    void ask(const QObject *context) override
    {
        m_fetch(context, [this](Result<T> answer) {
            noteAnswer(answer ? Result<>() : answer.error(), [&] { m_show(std::move(*answer)); });
        });
    }

private:
    Fetch<T> m_fetch;
    std::function<void(T)> m_show;
};

} // namespace carillon
