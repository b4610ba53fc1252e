#pragma once

#include "dialect.h"
#include "json.h"

namespace carillon {

struct GroupSpec
{
    QString name;
    QString title;
    QStringList addresses; ///< If there are any, runs go to these, in this order, and not to those who register.

    bool operator==(const GroupSpec &) const = default;
};

template<>
inline constexpr auto jsonFields<GroupSpec> =
    std::tuple{requiredField("name", &GroupSpec::name), field("title", &GroupSpec::title),
               field("addresses", &GroupSpec::addresses)};

/// What a Carillon executor says about itself with each heartbeat.
struct ExecutorDetails
{
    QString start; ///< "JOURNAL.N": changes at each start, and keeps its first part while the journal survives.
    QString version;
    QStringList handlers;
    int running = 0;
    int queued = 0;

    bool operator==(const ExecutorDetails &) const = default;
};

template<>
inline constexpr auto jsonFields<ExecutorDetails> = std::tuple{
    requiredField("start", &ExecutorDetails::start), field("version", &ExecutorDetails::version),
    field("handlers", &ExecutorDetails::handlers),   field("running", &ExecutorDetails::running),
    field("queued", &ExecutorDetails::queued),
};

enum class ExecutorState { Online, Unreachable, Gone, Unlisted };
template<>
inline constexpr auto enumNames<ExecutorState> =
    std::to_array<const char *>({"online", "unreachable", "gone", "unlisted"});

/// An executor as a client sees it.
struct ExecutorStatus
{
    QString address;
    ExecutorState state = ExecutorState::Online;
    bool drained = false;
    std::optional<Instant> lastHeartbeat;
    int openRuns = 0;
    std::optional<ExecutorDetails> details;
    QString problem;                ///< Why it is unreachable.
    std::optional<Dialect> dialect; ///< None until it has registered or been sent a run.
    std::optional<Runtime> runtime;
    std::vector<Ability> lacks;

    bool takesRuns() const { return state == ExecutorState::Online && !drained; }
    bool operator==(const ExecutorStatus &) const = default;
};

template<>
inline constexpr auto jsonFields<ExecutorStatus> = std::tuple{
    requiredField("address", &ExecutorStatus::address), field("state", &ExecutorStatus::state),
    field("drained", &ExecutorStatus::drained),         field("lastHeartbeat", &ExecutorStatus::lastHeartbeat),
    field("openRuns", &ExecutorStatus::openRuns),       field("carillon", &ExecutorStatus::details),
    sparseField("problem", &ExecutorStatus::problem),   field("dialect", &ExecutorStatus::dialect),
    sparseField("runtime", &ExecutorStatus::runtime),   field("lacks", &ExecutorStatus::lacks),
};

struct Group
{
    GroupId id;
    GroupSpec spec;
    qint64 version = 0;
    std::vector<ExecutorStatus> executors;
    bool hasOwnToken = false;
    bool isRotatingToken = false; ///< An earlier token is still valid.

    bool operator==(const Group &) const = default;
};

template<>
inline constexpr auto jsonFields<Group> = std::tuple{requiredField("id", &Group::id),
                                                     embeddedFields(&Group::spec),
                                                     field("version", &Group::version),
                                                     field("ownToken", &Group::hasOwnToken),
                                                     field("rotatingToken", &Group::isRotatingToken),
                                                     field("executors", &Group::executors)};

} // namespace carillon
