#include "deployment.h"

namespace carillon {

void RunningExecutor::start()
{
    process = std::make_unique<ChildProcess>(program, flags, variables);
    address = process->waitForLog(R"(registered as (\S+))");
}

Deployment::Deployment(const QStringList &adminFlags)
    : m_adminFlags(adminFlags)
    , m_api({QUrl(url())}, authorities().isEmpty() ? TlsTrust() : must(TlsTrust::fromFile(authorities())),
            testAdminToken.toLatin1())
{
    startAdmin();
}

void Deployment::startAdmin()
{
    m_admin = std::make_unique<ChildProcess>(
        buildPath("bin/carillon-admin"),
        QStringList{"--data", path("admin"), "--listen", u"127.0.0.1:%1"_s.arg(m_port)} + m_adminFlags,
        Variables{{"CARILLON_ADMIN_TOKEN", testAdminToken}, {"CARILLON_EXECUTOR_TOKEN", testExecutorToken}});
    m_admin->waitForLog("listening on");
}

QString Deployment::url() const
{
    return (authorities().isEmpty() ? u"http://127.0.0.1:%1"_s : u"https://127.0.0.1:%1"_s).arg(m_port);
}

QString Deployment::authorities() const
{
    return m_adminFlags.contains("--tls-ca") ? m_adminFlags[m_adminFlags.indexOf("--tls-ca") + 1] : QString();
}

RunningExecutor &Deployment::addExecutor(const QString &group, const QStringList &flags, const Variables &variables,
                                         const QString &program)
{
    const QString data = path(u"executor-%1"_s.arg(m_executors.size()));
    const QStringList usual{"--data",  data,  "--listen", u"127.0.0.1:%1"_s.arg(freePort()),
                            "--admin", url(), "--group",  group};
    Variables all{{"CARILLON_EXECUTOR_TOKEN", testExecutorToken}};
    all.insert(variables);
    RunningExecutor &executor = m_executors.emplace_back(RunningExecutor{program, usual + flags, all, data});
    executor.start();
    return executor;
}

Variables Deployment::clientVariables() const
{
    return {{"CARILLON_URL", url()}, {"CARILLON_TOKEN", testAdminToken}, {"CARILLON_TLS_CA", authorities()}};
}

Finished Deployment::cli(const QStringList &arguments, const QByteArray &input) const
{
    return runToEnd(buildPath("bin/carillon"), arguments, clientVariables(), 60s, input);
}

QString Deployment::addUser(const QString &name, const QStringList &roles) const
{
    QStringList command{"user", "add", name};
    for (const QString &role : roles)
        command << "--role" << role;
    ok(command, name.toUtf8() + "-password\n");
    return QString::fromLatin1(ok({"login", name}, name.toUtf8() + "-password\n").trimmed());
}

QByteArray Deployment::ok(const QStringList &arguments, const QByteArray &input) const
{
    const Finished command = cli(arguments, input);
    if (command.exitCode != 0)
        abandon("carillon " + arguments.join(u' ') + " failed: " + command.errors);
    return command.output;
}

void Deployment::apply(const QByteArray &yaml) const
{
    writeFile(path("jobs.yaml"), QByteArray(yaml).replace("@DIR@", m_folder.path().toUtf8()));
    ok({"apply", path("jobs.yaml")});
}

RunId Deployment::startRun(const QString &job, const QStringList &flags) const
{
    return {ok(QStringList{"run", job} + flags).trimmed().toLongLong()};
}

Run Deployment::run(RunId id)
{
    return must(outcomeOf<Run>([&](auto context, auto done) { m_api.run(id, context, done); }));
}

std::vector<Run> Deployment::runsOf(const QString &job) const
{
    auto runs = must(fromJson<std::vector<Run>>(ok({"runs", job, "--json", "--limit", "5000"}), UnknownKeys::Refuse));
    std::ranges::reverse(runs);
    return runs;
}

Run Deployment::waitForState(RunId id, RunState state, Duration patience)
{
    Run last;
    waitUntil([&] { return (last = run(id)).state == state || !isOpen(last.state); },
              "run " + id.text() + " to be " + nameOf(state), patience);
    if (last.state != state)
        abandon("expected " + nameOf(state) + ", but got " + QString::fromUtf8(toJson(last)));
    return last;
}

RunState Deployment::waitForFire(RunId id, Duration patience)
{
    waitUntil([&] { return run(id).outcome.has_value(); }, "fire " + id.text() + " to settle", patience);
    return *run(id).outcome;
}

HttpResponse Deployment::request(const HttpCall &call) const
{
    return must(callServer(url(), call));
}

Result<HttpResponse> callServer(const QString &url, HttpCall call, const TlsTrust &trust)
{
    HttpClient client(QUrl(url), trust);
    call.timeout = std::max<Duration>(call.timeout, 20s);
    return outcomeOf<HttpResponse>([&](auto context, auto done) { client.send(call, context, done); });
}

} // namespace carillon
