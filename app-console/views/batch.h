#pragma once

#include "navigator.h"

namespace carillon {

/// One action on several rows: a few calls at a time, each reported by itself, and then all together.
class Batch : public QObject
{
    Q_OBJECT

public:
    struct Step
    {
        QString what;
        std::function<void(const QObject *context, const Callback<> &done)> perform;
    };

    /// It deletes itself.
    Batch(QObject *parent, Navigator &navigator, std::vector<Step> steps);

    int stepsNotStarted() const { return int(m_steps.size() - m_started); }

    /// Makes a callback of any reply out of one that wants none.
    template<class T>
    static Callback<T> ignoringReply(const Callback<> &done)
    {
        return [done](const Result<T> &reply) { done(reply ? Result<>() : reply.error()); };
    }

private:
    void startNext();
    void finish(const QString &what, const Result<> &outcome);

    Navigator &m_navigator;
    std::vector<Step> m_steps;
    size_t m_started = 0;
    size_t m_finished = 0;
    int m_failures = 0;
    Result<> m_firstFailure;
};

} // namespace carillon
