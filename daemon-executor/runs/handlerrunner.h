#pragma once

#include "runner.h"

#include <carillon/runcontext.h>

#include <QThreadPool>

#include <map>

namespace carillon {

using Handlers = std::map<QString, Handler>;

/// Calls handlers on a pool of threads, which grows with the runs in progress and not with the jobs.
class HandlerRunner final : public QObject, public Runner
{
public:
    HandlerRunner(Handlers handlers, int mostRuns);

    QStringList names() const;

    Result<> check(const Trigger &trigger) const override;
    Result<Stop> start(const Trigger &trigger, RunSetup setup) override;

private:
    Handlers m_handlers;
    QThreadPool m_threads;
};

} // namespace carillon
