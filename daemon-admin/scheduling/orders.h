#pragma once

#include "envelope.h"
#include "trigger.h"

// What the scheduler asks the dispatcher to tell executors, and what it hears back.

namespace carillon {

struct Endpoint
{
    GroupId group;
    QString groupName;
    QString address;
    bool isCarillon = false;
    QByteArrayList tokens;           ///< To present in turn, while it refuses them.
    Dialect dialect = Dialect::Json; ///< The stock one to try first.
    std::optional<Runtime> runtime;
};

struct TriggerOrder
{
    Endpoint to;
    Trigger trigger;
};

/// On a stock executor it ends every run of the job.
struct StopOrder
{
    Endpoint to;
    JobId job;
    KillOrder kill;
};

/// A question of the watchdog, or of an inquiry.
struct Check
{
    enum class Kind { Alive, JobIdle, RunStatuses, IdleForResend, LogForResend };

    Endpoint to;
    Kind kind = Kind::Alive;
    JobId job;
    std::vector<RunKey> runs; ///< The runs that the answer speaks for.
};

/// Asks all candidates at once, and chooses the first in their order that says yes.
struct RouteProbe
{
    RunId run;
    std::optional<JobId> idleFor; ///< Busy-over asks whether this job is idle; failover only whether it is there.
    std::vector<Endpoint> candidates;
};

/// Sent once the step that filled it is committed.
struct Outbox
{
    /// In one list, because a stock executor's kill takes the runs that were sent before it, and no others.
    std::vector<std::variant<TriggerOrder, StopOrder>> runOrders;
    std::vector<Check> checks;
    std::vector<RouteProbe> probes;
    int term = 0; ///< Its orders hold only in the term of this number.

    bool isEmpty() const { return runOrders.empty() && checks.empty() && probes.empty(); }
};

struct DeliveryReport
{
    enum class Outcome {
        Answered,
        Unsent,       ///< The executor provably never had it.
        Withheld,     ///< It was not sent, because this admin had stopped leading.
        Uncertain,    ///< It may have arrived.
        WrongDialect, ///< It went in a batch, which the executor does not take.
    };

    RunKey run;
    Outcome outcome = Outcome::Answered;
    Receipt receipt;
    QString executorStart;
};

struct CheckReport
{
    Check check;
    Result<Envelope> reply;
};

struct ProbeReport
{
    RunId run;
    std::optional<QString> chosen;
    bool anyAnswered = false;
    std::vector<std::pair<Endpoint, QString>> silent; ///< With the cause.
};

} // namespace carillon
