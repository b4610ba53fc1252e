#pragma once

#include "clock.h"
#include "id.h"

#include <optional>
#include <variant>
#include <vector>

namespace carillon {

/// NULL, an integer or text: the only column types in use, because both databases agree on them.
/// Instants are milliseconds since 1970, since a bound QDateTime loses its zone.
struct SqlValue
{
    std::variant<std::monostate, qint64, QString> content;

    SqlValue() = default;
    SqlValue(const QString &text) : content(text) {}
    SqlValue(Instant instant) : content(toEpochMs(instant)) {}

    template<class Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    SqlValue(Number number) : content(static_cast<qint64>(number))
    {}

    template<class Tag>
    SqlValue(Id<Tag> id) : content(id.value)
    {}

    template<class T>
    SqlValue(const std::optional<T> &value) : SqlValue(value ? SqlValue(*value) : SqlValue())
    {}

    static SqlValue nullIfEmpty(const QString &text) { return text.isEmpty() ? SqlValue() : SqlValue(text); }

    bool isNull() const { return content.index() == 0; }
    bool operator==(const SqlValue &) const = default;
};

using SqlValues = std::vector<SqlValue>;

} // namespace carillon
