#include "accounts.h"

#include "secrets.h"
#include "version.h"

namespace carillon {

namespace {

constexpr Duration signInLifetime = 30 * 24h;
constexpr int mostSignInsUnderWay = 16;

} // namespace

Accounts::Accounts(const DatabaseAddress &address, const Clock &clock) : m_clock(clock), m_worker(address, 1) {}

Result<> Accounts::load(Database &database)
{
    AccountStore store(database);
    const Result<std::vector<TokenRecord>> tokens = store.tokens();
    if (!tokens)
        return tokens.error();
    for (const TokenRecord &token : *tokens)
        m_tokensByHash.insert(token.hash, token);
    return assignFrom(store.users(), m_users);
}

Result<Caller> Accounts::authenticate(const QByteArray &token) const
{
    if (token.isEmpty())
        return Error{ErrorCode::Unauthorized, {}, "this call needs an API token, as \"Authorization: Bearer TOKEN\""};
    const auto known = m_tokensByHash.constFind(hashToken(token));
    if (known == m_tokensByHash.cend() || (known->expiresAt && *known->expiresAt < m_clock.now()))
        return Error{ErrorCode::Unauthorized, {}, "the API token is wrong, or has expired"};
    return Caller{std::ranges::find(m_users, known->user, &UserRecord::id)->name, known->hash};
}

void Accounts::signIn(const SignIn &request, Callback<Session> done)
{
    if (m_signInsUnderWay >= mostSignInsUnderWay) {
        done(Error{ErrorCode::Unavailable, {}, "too many sign-ins at once; try again in a moment"});
        return;
    }
    // An unknown name costs as much time as a known one, so the answer does not tell which names exist.
    const auto named = std::ranges::find(m_users, request.user, &UserRecord::name);
    const bool isKnown = named != m_users.end();
    const UserRecord user = isKnown ? *named : m_users.front();
    const QByteArray token = randomHex(32);
    const TokenRecord record{hashToken(token), user.id, m_clock.now() + signInLifetime};

    ++m_signInsUnderWay;
    m_worker.run(
        [=, now = m_clock.now()](Database &database) -> Result<> {
            if (!passwordMatches(request.password, user.passwordHash) || !isKnown)
                return Error{ErrorCode::Unauthorized, {}, "the user name or the password is wrong"};
            return AccountStore(database).addToken(record, now);
        },
        this,
        [=, this, done = std::move(done)](const Result<> &stored) {
            --m_signInsUnderWay;
            if (stored)
                m_tokensByHash.insert(record.hash, record);
            done(stored ? Result<Session>(Session{user.name, productVersion(), QString::fromLatin1(token)})
                        : stored.error());
        });
}

void Accounts::signOut(const Caller &caller, Callback<> done)
{
    if (!m_tokensByHash.value(caller.tokenHash).expiresAt) {
        done(Error{ErrorCode::Conflict, {}, "this token did not come from a sign-in"});
        return;
    }
    m_worker.run([caller](Database &database) { return AccountStore(database).removeToken(caller.tokenHash); }, this,
                 [this, caller, done = std::move(done)](const Result<> &removed) {
                     if (removed)
                         m_tokensByHash.remove(caller.tokenHash);
                     done(removed);
                 });
}

} // namespace carillon
