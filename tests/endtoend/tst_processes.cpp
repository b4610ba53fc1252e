#include "deployment.h"
#include "httpserver.h"

#include <csignal>

using namespace carillon;

/// What happens on the executor's machine: interpreters, environments, process trees and logs.
class ProcessesTest : public QObject
{
    Q_OBJECT

    /// Applies the job and runs it to its end.
    Run runJob(const QByteArray &fields, const QStringList &flags = {})
    {
        m_site->apply("jobs:\n- name: j\n  group: g\n  " + fields);
        const RunId id = m_site->startRun("j", flags);
        m_site->waitForFire(id);
        return m_site->run(id);
    }

    QByteArray logOf(const Run &run) const { return m_site->ok({"logs", run.id.text()}); }

    /// A script whose children do all that they can to get away. Each leaves its process id in a file.
    RunId startEscapers(const QByteArray &fields = {})
    {
        m_site->apply(R"(
jobs:
- name: j
  group: g
  script:
    source: |
      stay='trap "" TERM; echo $$ >> @DIR@/pids; while :; do sleep 0.1; done'
      setsid bash -c "$stay" &
      (setsid env -i bash -c "$stay" >/dev/null 2>&1 &)
      bash -c "$stay" &
      eval "$stay"
  )" + fields);
        const RunId id = m_site->startRun("j");
        waitUntil([&] { return livingEscapers() == 4; }, "the script's children");
        return id;
    }

    int livingEscapers() const
    {
        const QByteArrayList pids = readFile(m_site->path("pids")).split('\n');
        return int(std::ranges::count_if(
            pids, [](const QByteArray &pid) { return pid.toInt() > 0 && ::kill(pid.toInt(), 0) == 0; }));
    }

    std::unique_ptr<Deployment> m_site;

private slots:
    void init();
    void cleanup();
    void passesXxlJobsArguments_data();
    void passesXxlJobsArguments();
    void callsPowerShellFromTheJobsPath();
    void setsTheEnvironmentAndKeepsTokensOutOfIt();
    void saysWhyItCannotRunAJob_data();
    void saysWhyItCannotRunAJob();
    void runsNoScriptOrCommandWhenTheyAreOff();
    void runsACommandWithoutAShell();
    void makesHttpRequests();
    void reportsAKillOnlyWhenTheWholeTreeIsGone();
    void timesOutTheWholeTree();
    void leavesNoOrphanWhenTheExecutorDies();
    void endsARunWithItsScriptAndNotesWhatItLeftRunning();
    void keepsALogByteForByteUpToItsCap();
    void saysThatALogHasExpired();
    void failsARunClearlyWhenItsLogFindsNoRoom();
};

void ProcessesTest::init()
{
    m_site = std::make_unique<Deployment>();
}
void ProcessesTest::cleanup()
{
    m_site.reset();
}

void ProcessesTest::passesXxlJobsArguments_data()
{
    QTest::addColumn<QByteArray>("script");
    QTest::newRow("shell") << R"({language: shell, source: 'printf "%s|%s|%s" "$@"'})"_ba;
    QTest::newRow("python") << R"({language: python, source: 'import sys; print(*sys.argv[1:], sep="|", end="")'})"_ba;
    QTest::newRow("node") << R"({language: node, source: 'process.stdout.write(process.argv.slice(2).join("|"))'})"_ba;
    QTest::newRow("php") << R"({language: php, source: '<?php echo implode("|", array_slice($argv, 1));'})"_ba;
}

void ProcessesTest::passesXxlJobsArguments()
{
    QFETCH(QByteArray, script);
    m_site->addExecutor("g", {}, {{"LC_ALL", "C.UTF-8"}});
    const QString param = u"-v $(touch x); \"a\" 'b'\n中"_s;
    QCOMPARE(logOf(runJob("script: " + script, {"--param", param})), param.toUtf8() + "|0|1");
    QCOMPARE(logOf(runJob("script: " + script)), "|0|1");
}

void ProcessesTest::callsPowerShellFromTheJobsPath()
{
    m_site->addExecutor("g");
    writeFile(m_site->path("pwsh"), "#!/bin/sh\necho \"$1 $2 $3 ${4##*.} $5 $6 $7\"\n");
    QFile::setPermissions(m_site->path("pwsh"), QFile::ReadOwner | QFile::ExeOwner);
    const Run run = runJob("script: {language: powershell, source: x}\n  param: p\n  env: {PATH: '@DIR@'}");
    QCOMPARE(logOf(run), "-NoProfile -NonInteractive -File ps1 p 0 1\n");
}

void ProcessesTest::setsTheEnvironmentAndKeepsTokensOutOfIt()
{
    m_site->addExecutor("g", {},
                        {{"CARILLON_TOKEN", testAdminToken}, {"COPY", "x" + testExecutorToken}, {"KEPT", "1"}});
    const Run run =
        runJob("script: {source: 'pwd; env; cat /proc/$PPID/environ; true'}\n  env: {REGION: eu}\n  workdir: /usr");
    const QByteArrayList lines = logOf(run).split('\n');
    QCOMPARE(lines.first(), "/usr");
    for (const QByteArray &variable :
         QByteArrayList{"REGION=eu", "KEPT=1", "CARILLON_JOB=g/j", "CARILLON_JOB_ID=1", "CARILLON_RUN_ID=1",
                        "CARILLON_FIRE_ID=1", "CARILLON_ATTEMPT=1", "CARILLON_SHARD=0", "CARILLON_SHARDS=1",
                        "CARILLON_DUE=" + formatInstant(run.due).toLatin1()})
        QVERIFY2(lines.contains(variable), variable.constData());
    QVERIFY(!logOf(run).contains("token-for-the-tests"));
}

void ProcessesTest::saysWhyItCannotRunAJob_data()
{
    QTest::addColumn<QByteArray>("fields");
    QTest::addColumn<QString>("message");
    QTest::newRow("Groovy") << "script: {language: groovy, source: x}"_ba << "runs only on XXL-JOB's Java executor";
    QTest::newRow("interpreter") << "script: {language: php, source: x}"_ba << "a php script needs php";
    QTest::newRow("workdir") << "script: {source: x}\n  workdir: /nowhere"_ba
                             << R"(workdir "/nowhere" is not a folder)";
    QTest::newRow("handler") << "handler: httpJobHandlr"_ba << R"(did you mean "httpJobHandler"?)";
    QTest::newRow("command") << "handler: commandJobHandler\n  param: no-such-program -x"_ba
                             << "is in neither the job's nor the executor's PATH";
    QTest::newRow("not a program") << "handler: commandJobHandler\n  param: /etc/passwd"_ba
                                   << "cannot start the process: Permission denied";
    QTest::newRow("signal") << "script: {source: 'kill -KILL 0'}\n  env: {PATH: /bin}"_ba << "ended by signal 9";
}

void ProcessesTest::saysWhyItCannotRunAJob()
{
    QFETCH(QByteArray, fields);
    QFETCH(QString, message);
    m_site->addExecutor("g", {}, {{"PATH", "/nowhere"}});
    const Run run = runJob(fields);
    QCOMPARE(run.state, RunState::Failed);
    VERIFY_CONTAINS(run.message, message);
}

void ProcessesTest::runsNoScriptOrCommandWhenTheyAreOff()
{
    m_site->addExecutor("g", {"--scripts", "off"});
    VERIFY_CONTAINS(runJob("script: {source: 'true'}").message, "turned off");
    VERIFY_CONTAINS(runJob("handler: commandJobHandler\n  param: 'true'").message, "turned off");
}

void ProcessesTest::runsACommandWithoutAShell()
{
    m_site->addExecutor("g");
    QCOMPARE(logOf(runJob("handler: commandJobHandler\n  param: \"printf  %s| $HOME\\t'a ;b'\"")), "$HOME|'a|;b'|");
}

void ProcessesTest::makesHttpRequests()
{
    QByteArray seen;
    HttpServer server([&](const HttpRequest &) {
        return HttpAcceptance{1000, [&](const HttpRequest &request, const HttpResponder &responder) {
                                  seen = request.method + ' ' + headerValue(request.headers, "Authorization") + ' '
                                      + request.body;
                                  if (request.path != "/silent")
                                      responder.send(HttpResponse::text(request.path == "/ok" ? 201 : 500, "reply"));
                              }};
    });
    const QString url = must(server.listen({QHostAddress::LocalHost})).url();
    m_site->addExecutor("g");
    const auto call = [&](const QString &param) { return runJob("handler: httpJobHandler", {"--param", param}); };

    const Run good = call(R"({"url":"%1ok","method":"PUT","auth":"Basic x","data":"body"})"_L1.arg(url));
    QCOMPARE(nameOf(good.state) + u' ' + good.message, "succeeded HTTP status 201");
    QCOMPARE(seen + logOf(good), "PUT Basic x bodyreply\n");
    const Run bad = call(url + "broken");
    QCOMPARE(nameOf(bad.state) + u' ' + bad.message, "failed HTTP status 500");
    QCOMPARE(call(R"({"url":"%1silent","timeout":200})"_L1.arg(url)).message, "the server was silent for 200ms");
    const QString patient = R"({"url":"%1silent","timeout":600000})"_L1.arg(url);
    QCOMPARE(runJob("handler: httpJobHandler\n  timeout: 200ms", {"--param", patient}).state, RunState::TimedOut);
}

void ProcessesTest::reportsAKillOnlyWhenTheWholeTreeIsGone()
{
    m_site->addExecutor("g", {"--kill-grace", "1s"});
    const RunId id = startEscapers();
    const Instant asked = SystemClock().now();
    m_site->ok({"kill", id.text()});
    QVERIFY(*m_site->waitForState(id, RunState::Killed).endedAt >= asked + 1s);
    QCOMPARE(livingEscapers(), 0);
}

void ProcessesTest::timesOutTheWholeTree()
{
    m_site->addExecutor("g", {"--kill-grace", "100ms"});
    VERIFY_CONTAINS(m_site->waitForState(startEscapers("timeout: 3s"), RunState::TimedOut).message, "stopped after 3s");
    QCOMPARE(livingEscapers(), 0);
}

void ProcessesTest::leavesNoOrphanWhenTheExecutorDies()
{
    RunningExecutor &executor = m_site->addExecutor("g", {"--kill-grace", "1s"});
    const RunId id = startEscapers();
    executor.process->crash();
    executor.start(); // It registers, and reports the run, only once the old tree is gone.
    QCOMPARE(livingEscapers(), 0);
    QCOMPARE(*m_site->waitForState(id, RunState::Lost).reason, Reason::ExecutorRestarted);
}

void ProcessesTest::endsARunWithItsScriptAndNotesWhatItLeftRunning()
{
    m_site->addExecutor("g");
    const Run run = runJob("script: {source: '(until [ -e @DIR@/go ] || [ ! -d @DIR@ ]; do sleep 0.1; done; echo "
                           "late; touch @DIR@/alive) & echo early'}");
    QCOMPARE(run.state, RunState::Succeeded);
    VERIFY_CONTAINS(run.message, "processes left running in the background");
    QCOMPARE(runJob("script: {source: 'sleep 600'}\n  timeout: 100ms").state, RunState::TimedOut);
    writeFile(m_site->path("go"), {});
    QTRY_VERIFY(QFile::exists(m_site->path("alive")));
    QCOMPARE(logOf(run), "early\n");
}

void ProcessesTest::keepsALogByteForByteUpToItsCap()
{
    m_site->addExecutor("g", {"--log-cap", "3MiB"});
    const Run whole = runJob("script: {source: 'head -c 3000000 /dev/urandom | tee @DIR@/copy'}");
    QVERIFY(logOf(whole) == readFile(m_site->path("copy")));
    QCOMPARE(m_site->ok({"logs", whole.id.text(), "--tail", "100"}), readFile(m_site->path("copy")).right(100));

    const Run cut = runJob("script: {source: 'head -c 20000000 /dev/zero'}");
    QCOMPARE(cut.state, RunState::Succeeded);
    QCOMPARE(logOf(cut).mid(3 << 20), "\n[carillon: the log is cut here, at its limit of 3145728 bytes]\n");
}

void ProcessesTest::saysThatALogHasExpired()
{
    m_site->addExecutor("g", {"--log-age", "1s"});
    const Run run = runJob("script: {source: 'echo hi'}");
    QTRY_VERIFY_WITH_TIMEOUT(m_site->cli({"logs", run.id.text()}).errors.contains("has expired"), 20'000);
}

void ProcessesTest::failsARunClearlyWhenItsLogFindsNoRoom()
{
    // A limit on file sizes fails writes as a full disk does, and needs no privileges.
    RunningExecutor &executor = m_site->addExecutor("g");
    QCOMPARE(runToEnd("prlimit", {"--fsize=100000", "--pid", QString::number(executor.process->processId())}).exitCode,
             0);
    const Run run = runJob("script: {source: 'head -c 1000000 /dev/zero'}");
    QCOMPARE(nameOf(run.state) + u' ' + run.message, "failed the log could not be written: File too large");
    QCOMPARE(runJob("script: {source: 'echo fine'}").state, RunState::Succeeded);
}

QTEST_GUILESS_MAIN(ProcessesTest)
#include "tst_processes.moc"
