#pragma once

#include "executorclient.h"

namespace carillon {

/// Reads one run's log from its executor by byte range, whatever that executor speaks.
class LogSource : public QObject
{
public:
    struct Request
    {
        LogQuery range;
        bool runHasEnded = false;
        Duration wait{}; ///< How long an executor that can may hold the answer back for new output.
    };

    /// The run must have been sent.
    static LogSource *create(const Run &run, const Endpoint &executor, const TlsTrust &trust, const Clock &clock,
                             QObject *parent);

    /// One at a time, and never back before the previous range. A complete chunk says only that the executor expects
    /// nothing more; whether the run is over is the history's to say.
    virtual void read(const Request &request, Callback<LogChunk> done) = 0;

protected:
    LogSource(const Run &run, const Endpoint &executor, const TlsTrust &trust, const Clock &clock, QObject *parent);

    void post(const QByteArray &path, const QByteArray &body, Duration timeout, qint64 largestReply,
              Callback<HttpResponse> done);
    const RunKey &key() const { return m_key; }
    std::optional<Runtime> runtime() const { return m_runtime; }

private:
    RunKey m_key;
    ExecutorClient m_client;
    std::optional<Runtime> m_runtime;
};

} // namespace carillon
