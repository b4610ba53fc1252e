#include "passwords.h"

#include "secrets.h"

namespace carillon {

namespace {

constexpr int mostWaitingChecks = 16;
constexpr qsizetype shortestPassword = 8;
constexpr qsizetype longestPassword = 256;

} // namespace

void Passwords::check(const QString &name, const QString &password, const QString &address, Callback<CheckedUser> done)
{
    const UserRecord user = m_gatekeeper.userNamed(name).value_or(UserRecord());
    // Failures count against one password, so a reset also ends the wait.
    const QString account = name.left(64).toCaseFolded() + u'\n' + user.passwordHash;
    const Result<> allowed = m_worker.load() < mostWaitingChecks
        ? m_throttle.begin(account, address)
        : Error{ErrorCode::Throttled, {}, "too many sign-ins at once; try again in a moment"};
    if (!allowed) {
        done(allowed.error());
        return;
    }
    const auto verify = [user, password]() -> Result<CheckedUser> {
        if (user.passwordHash.isEmpty())
            std::ignore = hashPassword(password);
        if (user.passwordHash.isEmpty() || !passwordMatches(password, user.passwordHash))
            return Error{ErrorCode::Unauthorized, {}, "the user name or the password is wrong"};
        CheckedUser checked{user};
        if (isWrappedHash(user.passwordHash))
            std::ignore = assignFrom(hashPassword(password), checked.renewedHash);
        return checked;
    };
    m_worker.run(verify, this, [=, this, done = std::move(done)](const Result<CheckedUser> &checked) {
        if (checked)
            m_throttle.succeed(account, address);
        done(checked);
    });
}

void Passwords::hash(const std::optional<QString> &password, Callback<QString> done)
{
    if (!password)
        done(QString());
    else if (password->size() < shortestPassword || password->size() > longestPassword)
        done(Error{ErrorCode::Invalid, "password",
                   u"must have %1 to %2 characters"_s.arg(shortestPassword).arg(longestPassword)});
    else
        m_worker.run([password] { return hashPassword(*password); }, this, std::move(done));
}

} // namespace carillon
