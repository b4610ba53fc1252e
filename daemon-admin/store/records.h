#pragma once

#include "account.h"
#include "alarmrecords.h"
#include "audit.h"
#include "change.h"
#include "group.h"
#include "job.h"
#include "planrecords.h"
#include "rollup.h"

#include <map>
#include <memory>

// What the scheduler keeps in the database.

namespace carillon {

using RevisionPointer = std::shared_ptr<const JobRevision>;

struct JobRecord
{
    JobId id;
    GroupId group;
    RevisionPointer revision;
    qint64 version = 0;
    bool enabled = false;
    bool deleted = false;
    /// Due times up to here are in the history or were never owed, wherever the position stands.
    Instant accountedUntil;
    /// Where `every` and `delay` count from. None while a `delay` waits for a fire to end.
    std::optional<Instant> anchor;
    std::optional<Trouble> trouble;
    /// While the job is on in XXL-JOB and awaits its cut-over: up to when that is known to have fired it.
    std::optional<Instant> firedElsewhereUntil;
    std::optional<Alarmed> alarmed;
    std::optional<Instant> deadline; ///< By when its next success is due.

    /// Also one that its calendar will have it skip.
    std::optional<Instant> nextDueAfter(Instant after, const Calendars &calendars) const;
    std::optional<Instant> nextFireAfter(Instant after, const Calendars &calendars) const;
    Job toJob(Instant now, const Calendars &calendars) const;
};

struct GroupRecord
{
    GroupId id;
    GroupSpec spec;
    qint64 version = 0;
    QString sealedVault;

    bool operator==(const GroupRecord &) const = default;
};

struct ExecutorRecord
{
    GroupId group;
    QString address;
    bool registered = false;
    bool drained = false;
    std::optional<Instant> lastHeartbeat;
    std::optional<ExecutorDetails> details;
    QString tokenFingerprint;       ///< Of the token that it registered with.
    std::optional<Dialect> dialect; ///< The stock one in which it registered or, if it has not, last took a run.
    std::optional<Runtime> runtime;
    bool isReportedDown = false; ///< By an alarm.

    bool operator==(const ExecutorRecord &) const = default;
};

struct UserRecord : User
{
    QString passwordHash; ///< Empty if the user cannot sign in.
};

struct TokenRecord : Token
{
    UserId userId;
    QString hash;
};

/// A place in the order in which due times are taken.
struct Position
{
    Instant due;
    JobId job;

    auto operator<=>(const Position &) const = default;
};

struct Control
{
    qint64 epoch = 0; ///< Grows each time an admin takes the database.
    qint64 lastChange = 0;
    Position position;
    GroupId lastGroup;
    JobId lastJob;
    RunId lastRun;
    UserId lastUser;
    TokenId lastToken;
    AuditId lastAudit;
    ChannelId lastChannel;
    SilenceId lastSilence;
    AlarmId lastAlarm;
    FreezeId lastFreeze;
    BackfillId lastBackfill;

    bool operator==(const Control &) const = default;
};

/// All that the scheduler needs to carry on.
struct Snapshot
{
    Control control;
    std::vector<GroupRecord> groups;
    std::vector<ExecutorRecord> executors;
    std::vector<UserRecord> users;
    std::vector<TokenRecord> tokens;
    std::vector<JobRecord> jobs;
    std::vector<ChannelRecord> channels;
    std::vector<Silence> silences;
    Plans plans;
    std::vector<Run> runsOfOpenFires;                                ///< In order of id.
    std::map<std::pair<JobId, int>, RevisionPointer> olderRevisions; ///< Those that open fires still use.
};

/// Remembers which fire a request made, so that repeating the request makes no second one.
struct ActionKey
{
    QString key;
    RunId run;
};

struct RunInGroup
{
    RunId run;
    GroupId group;
};

/// What one transaction writes. It borrows from the scheduler's memory.
struct WriteSet
{
    std::vector<const GroupRecord *> groups;
    std::vector<const ExecutorRecord *> executors;
    std::vector<ExecutorRecord> removedExecutors;
    std::vector<GroupId> removedGroups;

    std::vector<const JobRecord *> newJobs;
    std::vector<const JobRecord *> changedJobs;
    std::vector<std::pair<JobId, RevisionPointer>> newRevisions;

    std::vector<const Run *> newRuns;
    std::vector<const Run *> movedRuns;    ///< Any field may have changed that is not fixed at the start.
    std::vector<const Run *> advancedRuns; ///< Only the state and what comes with a result have changed.
    std::vector<RunInGroup> removedRuns;
    RollUp totals;
    std::vector<Instant> hoursToCoarsen;
    std::vector<ActionKey> actionKeys;

    std::vector<UserRecord> users;
    std::vector<UserId> removedUsers;
    std::vector<TokenRecord> tokens;
    std::vector<TokenId> removedTokens;
    std::vector<AuditEntry> auditEntries;
    AlarmWrites alarms;
    PlanWrites plans;

    // For the feed only.
    std::vector<GroupId> changedGroups;
    std::vector<std::pair<GroupId, JobId>> jobsThatLeft;

    bool changesAccess() const;
    FeedEntry feedEntry() const;
};

} // namespace carillon
