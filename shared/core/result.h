#pragma once

#include "enumnames.h"

#include <QString>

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

/// A value, or the reason why there is none.
template<class T = void>
class [[nodiscard]] Result
{
public:
    template<class From = T>
        requires std::is_convertible_v<From, T> && (!std::is_same_v<std::remove_cvref_t<From>, Result>)
    Result(From &&value) : m_content(std::in_place_index<0>, std::forward<From>(value))
    {}
    Result(Error error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    const Error &error() const { return std::get<1>(m_content); }

    T &operator*() { return std::get<0>(m_content); }
    const T &operator*() const { return std::get<0>(m_content); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }

private:
    std::variant<T, Error> m_content;
};

template<>
class [[nodiscard]] Result<void>
{
public:
    Result() = default;
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    const Error &error() const { return *m_error; }

private:
    std::optional<Error> m_error;
};

/// Receives the outcome of work that ends later.
template<class T = void>
using Callback = std::function<void(Result<T>)>;

} // namespace carillon
