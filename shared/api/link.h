#pragma once

#include "id.h"

#include <optional>
#include <variant>

namespace carillon {

/// carillon://HOST:PORT/jobs/ID or /runs/ID. It picks among the saved profiles, and never leads to a new address.
struct Link
{
    QString authority;
    std::variant<JobId, RunId> target;

    static std::optional<Link> parse(const QString &text);
    QString text() const;

    bool operator==(const Link &) const = default;
};

} // namespace carillon
