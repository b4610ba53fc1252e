#pragma once

#include <QHashFunctions>
#include <QString>

#include <compare>
#include <functional>

namespace carillon {

/// A number that names one kind of thing and cannot be passed for another. Real ids start at 1.
template<class Tag>
struct Id
{
    qint64 value = 0;

    QString text() const { return QString::number(value); }
    friend auto operator<=>(Id, Id) = default;
    friend size_t qHash(Id id, size_t seed = 0) { return ::qHash(id.value, seed); }
};

using GroupId = Id<struct GroupTag>;
using JobId = Id<struct JobTag>;
/// A fire goes by the id of its first run.
using RunId = Id<struct RunTag>;
using UserId = Id<struct UserTag>;
using TokenId = Id<struct TokenTag>;
using AuditId = Id<struct AuditTag>;

} // namespace carillon

template<class Tag>
struct std::hash<carillon::Id<Tag>> // NOLINT(bugprone-std-namespace-modification): a permitted specialisation
{
    size_t operator()(carillon::Id<Tag> id) const noexcept { return std::hash<qint64>{}(id.value); }
};
