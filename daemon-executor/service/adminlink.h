#pragma once

#include "serverlist.h"

namespace carillon {

/// The executor's calls to its admins. Every one of them is safe to repeat, so any failure moves on to the next admin.
class AdminLink : public QObject
{
public:
    AdminLink(const QList<QUrl> &admins, const TlsTrust &trust, const QByteArray &token, const QString &group);

    const QUrl &currentAdmin() const { return m_admins.current(); }
    /// `done` hears whether an admin has stored it.
    void post(const QByteArray &path, const QByteArray &body, const QObject *context,
              const std::function<void(bool)> &done);

private:
    ServerList m_admins;
    HttpHeaders m_headers;
    QString m_lastProblem;
};

} // namespace carillon
