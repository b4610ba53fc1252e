#pragma once

#include "enumnames.h"

#include <QString>

#include <expected>
#include <functional>
#include <optional>
#include <utility>
#include <variant>

namespace carillon {

using namespace Qt::StringLiterals;

enum class ErrorCode {
    Invalid,
    NotFound,
    Conflict,
    Unauthorized,
    Forbidden,
    Throttled,
    TooLarge,
    Unavailable, ///< The other side is there but cannot serve now.
    Unreachable, ///< No byte of the request was sent, so sending it again is safe.
    Untrusted,   ///< As Unreachable, because the TLS handshake failed.
    NoReply,     ///< The request may or may not have taken effect.
    Protocol,    ///< The reply made no sense.
    Storage,
};

template<>
inline constexpr auto enumNames<ErrorCode> = std::to_array<const char *>(
    {"invalid", "not-found", "conflict", "unauthorized", "forbidden", "throttled", "too-large", "unavailable",
     "unreachable", "untrusted", "no-reply", "protocol", "storage"});

struct Error
{
    ErrorCode code = ErrorCode::Invalid;
    QString subject; ///< The field or thing at fault, such as `jobs[2].schedule.cron`. May be empty.
    QString detail;

    static Error invalid(const QString &detail) { return {ErrorCode::Invalid, {}, detail}; }

    /// The same error as seen from one level up: `cron` within `schedule` is `schedule.cron`.
    Error within(const QString &parent) const;
    /// "subject: detail"
    QString text() const;

    /// The other side got no byte of the request.
    bool provesUnsent() const { return code == ErrorCode::Unreachable || code == ErrorCode::Untrusted; }

    bool operator==(const Error &) const = default;
};

/// A value, or the reason why there is none. Unlike std::expected, it takes an Error as it is and cannot be ignored.
template<class T = void>
class [[nodiscard]] Result
{
public:
    Result()
        requires std::is_void_v<T>
    = default;
    template<class From = T>
        requires(!std::is_same_v<std::remove_cvref_t<From>, Result>) && std::is_convertible_v<From, T>
    Result(From &&value) : m_content(std::in_place, std::forward<From>(value))
    {}
    Result(Error error) : m_content(std::unexpect, std::move(error)) {}

    explicit operator bool() const { return m_content.has_value(); }
    const Error &error() const { return m_content.error(); }

    auto &operator*(this auto &&self) { return *self.m_content; }
    auto *operator->(this auto &&self) { return &*self.m_content; }

private:
    std::expected<T, Error> m_content;
};

/// Receives the outcome of work that ends later.
template<class T = void>
using Callback = std::function<void(Result<T>)>;

} // namespace carillon
