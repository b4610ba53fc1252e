#pragma once

#include "accountstore.h"
#include "readers.h"
#include "session.h"

#include <QHash>

namespace carillon {

struct Caller
{
    QString user;
    QString tokenHash;
};

/// Tells who is calling. Tokens are checked in memory; passwords on a thread of their own.
class Accounts : public QObject
{
public:
    Accounts(const DatabaseAddress &address, const Clock &clock);

    Result<> load(Database &database);

    Result<Caller> authenticate(const QByteArray &token) const;
    void signIn(const SignIn &request, Callback<Session> done);
    void signOut(const Caller &caller, Callback<> done);

private:
    const Clock &m_clock;
    std::vector<UserRecord> m_users;
    QHash<QString, TokenRecord> m_tokensByHash;
    int m_signInsUnderWay = 0;
    Readers m_worker;
};

} // namespace carillon
