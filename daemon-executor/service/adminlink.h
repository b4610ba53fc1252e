#pragma once

#include "envelope.h"
#include "serverlist.h"

namespace carillon {

/// The executor's calls to its admins. Every one of them is safe to repeat, so any failure moves on to the next admin.
class AdminLink : public QObject
{
public:
    /// Hears whether an admin has stored it.
    using Done = std::function<void(bool)>;

    AdminLink(const QList<QUrl> &admins, const TlsTrust &trust, const QByteArray &token, const QString &group);

    const QUrl &currentAdmin() const { return m_admins.current(); }
    void post(const QByteArray &path, const QByteArray &body, const QObject *context, const Done &done);
    /// As a bare list or, for XXL-JOB 3.5, within an object.
    void postResults(const QByteArray &list, const QObject *context, const Done &done);

private:
    void send(const QByteArray &path, const QByteArray &body, const QObject *context, const Callback<Envelope> &done);
    void conclude(const Result<Envelope> &reply, const Done &done);

    ServerList m_admins;
    HttpHeaders m_headers;
    QString m_lastProblem;
    bool m_wrapsResults = false;
};

} // namespace carillon
