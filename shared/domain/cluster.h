#pragma once

#include "json.h"

namespace carillon {

enum class AdminState {
    Leading,
    StandingBy,
    WrongClock, ///< Too far from the database's to lead.
    Failing,
    Gone, ///< Silent, without having stopped in good order.
};

template<>
inline constexpr auto enumNames<AdminState> =
    std::to_array<const char *>({"leading", "standing-by", "wrong-clock", "failing", "gone"});

/// An admin as a client sees it. The times are by the database's clock.
struct AdminStatus
{
    QString name; ///< HOST:PORT
    AdminState state = AdminState::StandingBy;
    QString version;
    Instant startedAt;
    Instant seenAt;
    qint64 clockOffsetMs = 0; ///< How far its clock is ahead of the database's.
    QString problem;          ///< Why it cannot lead.
    bool isAnswering = false; ///< It is the one that was asked.
};

template<>
inline constexpr auto jsonFields<AdminStatus> = std::tuple{
    requiredField("name", &AdminStatus::name),     field("state", &AdminStatus::state),
    field("version", &AdminStatus::version),       field("startedAt", &AdminStatus::startedAt),
    field("seenAt", &AdminStatus::seenAt),         field("clockOffsetMs", &AdminStatus::clockOffsetMs),
    sparseField("problem", &AdminStatus::problem), field("answering", &AdminStatus::isAnswering),
};

} // namespace carillon
