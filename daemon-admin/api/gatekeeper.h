#pragma once

#include "directory.h"

#include <QObject>

namespace carillon {

/// Tells who is calling, from memory, on the network thread.
class Gatekeeper : public QObject
{
    Q_OBJECT

public:
    explicit Gatekeeper(const Clock &clock) : m_clock(clock) {}

    void setTable(const std::shared_ptr<const AccessTable> &table);

    const std::shared_ptr<const AccessTable> &table() const { return m_table; }

    Result<Actor> authenticate(const QByteArray &token) const;
    /// A group's own executor token also manages that group's jobs, as in XXL-JOB 3.5.
    Result<Actor> authenticateApp(const QByteArray &token, const QString &group) const;
    /// Whether it is valid for any group; the scheduler checks for which.
    bool isExecutorToken(const QByteArray &token) const;
    std::optional<UserRecord> userNamed(const QString &name) const;

    /// True at most once a minute for each token.
    bool isUseWorthNoting(TokenId token);
    void noteUse(TokenId token) { emit tokenUsed(token); }

    /// Counts a stream against its user for as long as it lives.
    void countStream(UserId user, const QObject *stream);
    bool hasRoomForStream(UserId user) const;

signals:
    void accessChanged();
    void tokenUsed(carillon::TokenId token);

private:
    const Clock &m_clock;
    std::shared_ptr<const AccessTable> m_table;
    QHash<TokenId, SteadyTime> m_useNotedAt;
    QHash<UserId, int> m_streams;
};

} // namespace carillon
