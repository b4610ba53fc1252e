#pragma once

#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrentRun>

namespace carillon {

/// Calls `work` on a pool thread, and then `done` with its result on this one, unless `context` has been deleted.
/// `work` may outlive the context, so it holds copies of what it needs.
template<class Work, class Done>
void inBackground(const QObject *context, Work work, Done done)
{
    using Value = std::invoke_result_t<Work>;
    // Qt 6.4's QFuture::then does not survive its context, and a future wants a value that has a default.
    auto *watcher = new QFutureWatcher<std::optional<Value>>;
    QObject::connect(watcher, &QFutureWatcherBase::finished, context,
                     [watcher, done = std::move(done)]() mutable { done(*watcher->future().takeResult()); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    watcher->setFuture(QtConcurrent::run([work = std::move(work)] { return std::optional<Value>(work()); }));
}

} // namespace carillon
