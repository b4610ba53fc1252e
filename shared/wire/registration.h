#pragma once

#include "group.h"
#include "wiretypes.h"

namespace carillon {

inline constexpr Duration heartbeatInterval = 30s;
inline constexpr Duration registrationLifetime = 90s;

/// The body of `/api/registry` and `/api/registryRemove`.
struct Registration
{
    QString kind = "EXECUTOR";
    QString group;
    QString address;
    std::optional<ExecutorDetails> details;
};

template<>
inline constexpr auto jsonFields<Registration> =
    std::tuple{field("registryGroup", &Registration::kind), requiredField("registryKey", &Registration::group),
               requiredField("registryValue", &Registration::address), sparseField("carillon", &Registration::details)};

} // namespace carillon
