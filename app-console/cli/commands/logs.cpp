#include "commandtable.h"

#include "logfollower.h"

namespace carillon {

namespace {

Result<> printLog(Invocation &invocation)
{
    const Result<RunId> id = Invocation::parseRunId(invocation.arguments().constFirst());
    if (!id)
        return id.error();
    const Result<qint64> tail = invocation.number("tail", 0, 1, std::numeric_limits<qint64>::max());
    if (!tail)
        return tail.error();
    // Fails at once on a wrong address or id, where the stream would keep trying.
    if (const Result<Run> run = invocation.call(&ApiClient::run, *id); !run)
        return run.error();

    const bool follows = invocation.has("follow");
    LogFollower log(invocation.api(), *id, {-*tail, follows});
    return Invocation::waitFor<void>([&](const QObject *context, const Callback<> &done) {
        QObject::connect(&log, &LogFollower::received, context, [](const QByteArray &bytes) { print(bytes); });
        QObject::connect(&log, &LogFollower::ended, context, done);
        if (!follows)
            QObject::connect(&log, &LogFollower::interrupted, context, [done](const Error &error) { done(error); });
    });
}

} // namespace

Command logsCommand()
{
    return {"logs",
            {"RUN"},
            "Print a run's output, byte for byte",
            {},
            {{{"f", "follow"}, "Go on until the run has ended, also through a restart of the admin."},
             {"tail", "Start this many bytes before the end.", "BYTES"}},
            printLog};
}

} // namespace carillon
