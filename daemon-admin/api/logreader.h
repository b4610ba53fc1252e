#pragma once

#include "logsource.h"
#include "routes.h"

namespace carillon {

/// Reads a run's log wherever the run is: still waiting, moved to another executor, or over.
class LogReader : public QObject
{
public:
    LogReader(const Services &services, const Rights &rights, RunId run, QObject *parent);

    /// One at a time. A complete chunk is the last: the run's result is stored, and nothing follows.
    void read(const LogQuery &range, Callback<LogChunk> done);
    /// The same, but it answers only with bytes, the end, or an error that waiting will not mend.
    void readWhenThereIsMore(const LogQuery &range, Callback<LogChunk> done);

private:
    void attempt();
    void useRun(const Result<Run> &run);
    void askSource();
    void openSource();
    void finish(Result<LogChunk> chunk);

    const Services &m_services;
    Rights m_rights;
    RunId m_id;
    std::optional<Run> m_run;
    bool m_isRunStale = true;
    LogSource *m_source = nullptr;

    LogQuery m_range;
    bool m_waitsForMore = false;
    Callback<LogChunk> m_done;
    QTimer m_pause;
};

} // namespace carillon
