#include "gatekeeper.h"

#include "secrets.h"

namespace carillon {

namespace {

/// Streams hold their connections, so without this one user could take them all.
constexpr int mostStreamsOfAUser = 200;

} // namespace

void Gatekeeper::setTable(const std::shared_ptr<const AccessTable> &table)
{
    m_table = table;
    m_useNotedAt.removeIf([now = m_clock.steady()](const auto &noted) { return now - noted.value() >= 1min; });
    emit accessChanged();
}

// Tokens are looked up by their hashes, so the time that it takes tells nothing about a token.

Result<Actor> Gatekeeper::authenticate(const QByteArray &token) const
{
    if (token.isEmpty())
        return Error{ErrorCode::Unauthorized, {}, "this call needs an API token, as \"Authorization: Bearer TOKEN\""};
    const auto pass = m_table->passesByTokenHash.constFind(hashToken(token));
    if (pass == m_table->passesByTokenHash.cend() || (pass->expiresAt && *pass->expiresAt <= m_clock.now()))
        return Error{ErrorCode::Unauthorized, {}, "the API token is wrong, revoked or expired"};
    return pass->actor;
}

Result<Actor> Gatekeeper::authenticateApp(const QByteArray &token, const QString &group) const
{
    if (const auto app = m_table->appsByGroupAndTokenHash.constFind({group, hashToken(token)});
        app != m_table->appsByGroupAndTokenHash.cend())
        return *app;
    const Result<Actor> user = authenticate(token);
    return user ? user
                : Error{ErrorCode::Unauthorized,
                        {},
                        "the accessToken or appname is wrong; give the group's own executor token, or an API token"};
}

bool Gatekeeper::isExecutorToken(const QByteArray &token) const
{
    return m_table->executorTokenHashes.contains(hashToken(token));
}

std::optional<UserRecord> Gatekeeper::userNamed(const QString &name) const
{
    const auto user = m_table->usersByFoldedName.constFind(name.toCaseFolded());
    return user == m_table->usersByFoldedName.cend() ? std::nullopt : std::optional(*user);
}

bool Gatekeeper::isUseWorthNoting(TokenId token)
{
    const SteadyTime now = m_clock.steady();
    if (const auto noted = m_useNotedAt.constFind(token); noted != m_useNotedAt.cend() && now - *noted < 1min)
        return false;
    m_useNotedAt.insert(token, now);
    return true;
}

void Gatekeeper::countStream(UserId user, const QObject *stream)
{
    ++m_streams[user];
    connect(stream, &QObject::destroyed, this, [this, user] { --m_streams[user]; });
}

bool Gatekeeper::hasRoomForStream(UserId user) const
{
    return m_streams.value(user) < mostStreamsOfAUser;
}

} // namespace carillon
