#include "deployment.h"

namespace carillon {

void RunningExecutor::start()
{
    process = std::make_unique<ChildProcess>(program, flags, variables);
    address = process->waitForLog(R"(registered as (\S+))");
}

void RunningAdmin::start()
{
    process = std::make_unique<ChildProcess>(buildPath("bin/carillon-admin"), flags, variables);
    process->waitForLog("listening on");
}

QString RunningAdmin::url() const
{
    return (flags.contains("--tls-ca") ? u"https://127.0.0.1:%1"_s : u"http://127.0.0.1:%1"_s).arg(port);
}

Deployment::Deployment(const QStringList &adminFlags)
{
    addAdmin(adminFlags);
}

RunningAdmin &Deployment::addAdmin(const QStringList &flags, const Variables &variables)
{
    const quint16 listening = freePort();
    const QString data = path(m_admins.empty() ? u"admin"_s : u"admin-%1"_s.arg(m_admins.size()));
    Variables all{{"CARILLON_ADMIN_TOKEN", testAdminToken}, {"CARILLON_EXECUTOR_TOKEN", testExecutorToken}};
    all.insert(variables);
    RunningAdmin &added = m_admins.emplace_back(RunningAdmin{
        QStringList{"--data", data, "--listen", u"127.0.0.1:%1"_s.arg(listening)} + flags, all, listening});
    added.start();
    m_api.emplace(must(parseServerList(urls().join(u','))),
                  authorities().isEmpty() ? TlsTrust() : must(TlsTrust::fromFile(authorities())),
                  testAdminToken.toLatin1());
    return added;
}

QStringList Deployment::urls() const
{
    QStringList all;
    std::ranges::transform(m_admins, std::back_inserter(all), &RunningAdmin::url);
    return all;
}

std::optional<int> Deployment::leader(int asked) const
{
    ApiClient client({QUrl(m_admins[asked].url())}, {}, testAdminToken.toLatin1());
    const auto listed = outcomeOf<Page<AdminStatus>>([&](auto context, auto done) { client.admins(context, done); });
    // An admin that was killed is listed beside its successor for a while.
    std::map<QString, AdminStatus> newest;
    for (const AdminStatus &status : listed ? listed->items : std::vector<AdminStatus>())
        newest[status.name] = status;
    for (const auto &[name, status] : newest) {
        const auto found = std::ranges::find(m_admins, status.name.section(u':', -1).toUShort(), &RunningAdmin::port);
        if (status.state == AdminState::Leading && found != m_admins.end())
            return int(found - m_admins.begin());
    }
    return std::nullopt;
}

QString Deployment::authorities() const
{
    const QStringList &flags = m_admins.front().flags;
    return flags.contains("--tls-ca") ? flags[flags.indexOf("--tls-ca") + 1] : QString();
}

RunningExecutor &Deployment::addExecutor(const QString &group, const QStringList &flags, const Variables &variables,
                                         const QString &program)
{
    const QString data = path(u"executor-%1"_s.arg(m_executors.size()));
    const QStringList usual{"--data",          data,      "--listen", u"127.0.0.1:%1"_s.arg(freePort()), "--admin",
                            urls().join(u','), "--group", group};
    Variables all{{"CARILLON_EXECUTOR_TOKEN", testExecutorToken}};
    all.insert(variables);
    RunningExecutor &executor = m_executors.emplace_back(RunningExecutor{program, usual + flags, all, data});
    executor.start();
    return executor;
}

Variables Deployment::clientVariables() const
{
    return {
        {"CARILLON_URL", urls().join(u',')}, {"CARILLON_TOKEN", testAdminToken}, {"CARILLON_TLS_CA", authorities()}};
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
    return must(outcomeOf<Run>([&](auto context, auto done) { m_api->run(id, context, done); }));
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

Variables withClockOffsetIn(const QString &file)
{
    // $LIB is for the dynamic linker.
    return {{"LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1"},
            {"FAKETIME_TIMESTAMP_FILE", file},
            {"FAKETIME_NO_CACHE", "1"},
            {"FAKETIME_DONT_FAKE_MONOTONIC", "1"},
            {"ASAN_OPTIONS", "verify_asan_link_order=0"}};
}

Result<HttpResponse> callServer(const QString &url, HttpCall call, const TlsTrust &trust)
{
    HttpClient client(QUrl(url), trust);
    call.timeout = std::max<Duration>(call.timeout, 20s);
    return outcomeOf<HttpResponse>([&](auto context, auto done) { client.send(call, context, done); });
}

} // namespace carillon
