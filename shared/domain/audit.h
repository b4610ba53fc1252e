#pragma once

#include "json.h"

namespace carillon {

/// The database holds the names.
enum class AuditAction {
    SignedIn,
    SignInFailed,
    UserCreated,
    UserUpdated,
    UserDeleted,
    PasswordChanged,
    TokenCreated,
    TokenRevoked,
    GroupCreated,
    GroupUpdated,
    GroupDeleted,
    GroupTokenSet,
    GroupTokenRetired,
    GroupTokenRemoved,
    ExecutorDrained,
    ExecutorUndrained,
    SecretSet,
    SecretDeleted,
    SecretsForgotten,
    JobCreated,
    JobUpdated,
    JobStarted,
    JobStopped,
    JobDeleted,
    RunStarted,
    RunKilled,
    HistoryCleaned,
    Imported,
    CutOver,
    ChannelCreated,
    ChannelUpdated,
    ChannelDeleted,
    Silenced,
    SilenceEnded,
    Restored,
    CalendarSaved,
    CalendarDeleted,
    Frozen,
    Thawed,
    BackfillStarted,
    BackfillCancelled,
    RunMarked,
};
template<>
inline constexpr auto enumNames<AuditAction> = std::to_array<const char *>({"signed-in",
                                                                            "sign-in-failed",
                                                                            "user-created",
                                                                            "user-updated",
                                                                            "user-deleted",
                                                                            "password-changed",
                                                                            "token-created",
                                                                            "token-revoked",
                                                                            "group-created",
                                                                            "group-updated",
                                                                            "group-deleted",
                                                                            "group-token-set",
                                                                            "group-token-retired",
                                                                            "group-token-removed",
                                                                            "executor-drained",
                                                                            "executor-undrained",
                                                                            "secret-set",
                                                                            "secret-deleted",
                                                                            "secrets-forgotten",
                                                                            "job-created",
                                                                            "job-updated",
                                                                            "job-started",
                                                                            "job-stopped",
                                                                            "job-deleted",
                                                                            "run-started",
                                                                            "run-killed",
                                                                            "history-cleaned",
                                                                            "imported",
                                                                            "cut-over",
                                                                            "channel-created",
                                                                            "channel-updated",
                                                                            "channel-deleted",
                                                                            "silenced",
                                                                            "silence-ended",
                                                                            "restored",
                                                                            "calendar-saved",
                                                                            "calendar-deleted",
                                                                            "frozen",
                                                                            "thawed",
                                                                            "backfill-started",
                                                                            "backfill-cancelled",
                                                                            "run-marked"});

/// Who did what, when and from where.
struct AuditEntry
{
    AuditId id;
    Instant at;
    QString user;  ///< In brackets if it is no user: "(executor)", "(machine owner)".
    QString token; ///< The name of the API token that was used.
    QString address;
    AuditAction action = AuditAction::SignedIn;
    QString group;
    std::optional<JobId> job;
    QString object;
    /// The fields that changed, with secrets masked.
    JsonText before;
    JsonText after;

    bool operator==(const AuditEntry &) const = default;
};

template<>
inline constexpr auto jsonFields<AuditEntry> = std::tuple{
    requiredField("id", &AuditEntry::id),     field("at", &AuditEntry::at),
    field("user", &AuditEntry::user),         sparseField("token", &AuditEntry::token),
    field("address", &AuditEntry::address),   field("action", &AuditEntry::action),
    sparseField("group", &AuditEntry::group), sparseField("jobId", &AuditEntry::job),
    field("object", &AuditEntry::object),     sparseField("before", &AuditEntry::before),
    sparseField("after", &AuditEntry::after),
};

/// Entries come newest first.
struct AuditQuery
{
    QString user;
    QString group;
    std::optional<JobId> job;
    std::optional<AuditAction> action;
    QString cursor;
    int limit = 100;
};

template<>
inline constexpr auto jsonFields<AuditQuery> = std::tuple{
    sparseField("user", &AuditQuery::user),     sparseField("group", &AuditQuery::group),
    sparseField("job", &AuditQuery::job),       sparseField("action", &AuditQuery::action),
    sparseField("cursor", &AuditQuery::cursor), field("limit", &AuditQuery::limit),
};

} // namespace carillon
