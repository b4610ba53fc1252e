#pragma once

#include "apiclient.h"
#include "childprocess.h"
#include "testing.h"

#include <QTemporaryDir>

#include <deque>

namespace carillon {

inline const QString testAdminToken = "admin-token-for-the-tests";
inline const QString testExecutorToken = "executor-token-for-the-tests";

struct RunningAdmin
{
    QStringList flags;
    Variables variables;
    quint16 port = 0;
    std::unique_ptr<ChildProcess> process;

    /// On the same port and data.
    void start();
    QString url() const;
};

struct RunningExecutor
{
    QString program;
    QStringList flags;
    Variables variables;
    QString dataFolder;
    QString address;
    std::unique_ptr<ChildProcess> process;

    /// On the same port and data. Waits until it has registered.
    void start();
};

/// Real daemons on loopback in a temporary folder, used as a user would: through the command line and the API.
class Deployment
{
public:
    /// Starts the admin, on SQLite unless the flags say otherwise.
    explicit Deployment(const QStringList &adminFlags = {});

    /// On the same port and data.
    void startAdmin() { m_admins.front().start(); }
    ChildProcess &admin() { return *m_admins.front().process; }
    QString url() const { return m_admins.front().url(); }
    quint16 port() const { return m_admins.front().port; }
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// With a folder of its own. Clients, and executors that are added later, are given every admin.
    RunningAdmin &addAdmin(const QStringList &flags, const Variables &variables = {});
    std::deque<RunningAdmin> &admins() { return m_admins; }
    QStringList urls() const;
    /// The index of the admin that leads, according to this one.
    std::optional<int> leader(int asked = 0) const;

    RunningExecutor &addExecutor(const QString &group, const QStringList &flags = {}, const Variables &variables = {},
                                 const QString &program = buildPath("bin/carillon-executor"));

    Variables clientVariables() const;
    Finished cli(const QStringList &arguments, const QByteArray &input = {}) const;
    /// The output of a command that has to succeed.
    QByteArray ok(const QStringList &arguments, const QByteArray &input = {}) const;
    /// Adds a user with these roles ("GROUP=ROLE") and the password "NAME-password", signs in, and returns the token.
    QString addUser(const QString &name, const QStringList &roles) const;
    /// In the file, @DIR@ stands for the temporary folder.
    void apply(const QByteArray &yaml) const;
    RunId startRun(const QString &job, const QStringList &flags = {}) const;

    ApiClient &api() { return *m_api; }
    Run run(RunId id);
    /// Oldest first
    std::vector<Run> runsOf(const QString &job) const;
    Run waitForState(RunId id, RunState state, Duration patience = 30s);
    /// Returns the fire's outcome.
    RunState waitForFire(RunId id, Duration patience = 30s);
    HttpResponse request(const HttpCall &call) const;

private:
    /// If the admin has been given any, it serves TLS, and clients believe the same.
    QString authorities() const;

    QTemporaryDir m_folder;
    std::deque<RunningAdmin> m_admins;
    std::deque<RunningExecutor> m_executors;
    std::optional<ApiClient> m_api;
};

/// Has a process add the seconds in this file, such as "+600", to its wall clock. The file can change while it runs.
Variables withClockOffsetIn(const QString &file);

Result<HttpResponse> callServer(const QString &url, HttpCall call, const TlsTrust &trust = {});

} // namespace carillon
