#pragma once

#include "catalog.h"
#include "figures.h"
#include "registry.h"

namespace carillon {

inline constexpr Duration pauseBeforeAskingAgain = 1s;

enum class Delivery { Sending, Accepted, Uncertain };

/// A run in memory, with what is known of it beyond its row.
struct TrackedRun : Run
{
    enum class Write { None, Advance, Move, Insert };

    Fire *owner = nullptr; ///< Null for a run of a fire that settled in an earlier step.
    Node *node = nullptr;  ///< While it is placed.
    Delivery delivery = Delivery::Sending;
    bool hadCompany = false;             ///< Another run of its job was open on its executor when it was sent.
    std::vector<RunId> replaces;         ///< What a stock executor will kill if it takes this run.
    std::optional<SteadyTime> idleSince; ///< When a stock executor first called its job idle.

    std::optional<Check::Kind> awaitedEvidence;
    bool mayHaveSucceeded = false; ///< Its executor calls every end a success, so a retry could repeat its work.
    bool isProbing = false;
    std::optional<ProbeReport> probeReport;
    Instant notBefore; ///< Its executors were busy a moment ago.

    Write pendingWrite = Write::None;

    RunKey key() const { return {id, {sentAt.value_or(Instant())}}; }
};

struct Fire
{
    JobEntry *job = nullptr;
    GroupEntry *group = nullptr;
    RevisionPointer revision;
    std::vector<TrackedRun *> runs;
    int openRuns = 0;
    bool isTooLong = false;          ///< An alarm has said so.
    std::optional<JobId> backfillOf; ///< The job whose backfill it is part of, or descends from.

    TrackedRun &first() const { return *runs.front(); }
    const JobSpec &spec() const { return revision->spec; }
    /// One of its runs is with an executor, or has ended. From then on it counts against the job's concurrency.
    bool hasStarted() const;
    bool isSettled() const { return first().outcome.has_value(); }
};

/// The fires that have not settled, with all their runs. Fires and runs keep their addresses until the next commit.
class Ledger
{
public:
    /// Adds a fire if the run is its first.
    TrackedRun &restore(const Run &run, JobEntry &job, GroupEntry &group, const RevisionPointer &revision);
    /// Holds a stored run of a settled fire until the next commit, so that it can be changed.
    void reopen(const Run &run);

    TrackedRun *find(RunId id);
    std::unordered_map<RunId, TrackedRun> &runs() { return m_runs; }
    const std::unordered_map<RunId, Fire> &fires() const { return m_fires; }
    /// Its open fires, and those that have settled since the last commit.
    std::vector<const Fire *> firesOf(const JobEntry &job) const;

    /// Adds a new run, and a new fire if it is the first of one.
    TrackedRun &add(const Run &run, JobEntry &job, GroupEntry &group, const RevisionPointer &revision);
    void place(TrackedRun &run, Node &node, Instant now);
    void unplace(TrackedRun &run);
    /// Keeps what it has waited for, to explain its lateness.
    void stopWaiting(TrackedRun &run);
    /// Gives a run its final state, or corrects that of one that was given up on.
    void end(TrackedRun &run, RunState state, std::optional<Reason> reason, Instant time);
    void settle(Fire &fire, RunState outcome);
    /// Has the next commit store the run.
    void touch(TrackedRun &run, TrackedRun::Write write = TrackedRun::Write::Advance);

    void collectWrites(WriteSet &writes);
    void noteCommitted();
    /// What has happened since the last call.
    StepFigures takeFigures() { return std::exchange(m_figures, {}); }

private:
    void release(TrackedRun &run);

    std::unordered_map<RunId, TrackedRun> m_runs;
    std::unordered_map<RunId, Fire> m_fires;
    std::vector<TrackedRun *> m_touched;
    std::vector<RunId> m_settledFires;
    std::vector<RunId> m_reopenedRuns;
    RollUp m_totals;
    StepFigures m_figures;
};

} // namespace carillon
