#include "deployment.h"

using namespace carillon;

class AccountsTest : public QObject
{
    Q_OBJECT

    Finished with(const QString &token, const QStringList &command, const QByteArray &input = {}) const
    {
        return m_site->cli(command + QStringList{"--token", token}, input);
    }

    QString login(const QString &user, const QByteArray &password) const
    {
        const Finished command = m_site->cli({"login", user}, password + '\n');
        return command.exitCode == 0 ? QString::fromLatin1(command.output.trimmed()) : command.errors;
    }

    bool works(const QString &token) const { return with(token, {"whoami"}).exitCode == 0; }

    template<class T>
    std::vector<T> list(const QStringList &command) const
    {
        return must(fromJson<std::vector<T>>(m_site->ok(command + QStringList{"--json"}), UnknownKeys::Refuse));
    }

    std::unique_ptr<Deployment> m_site;

private slots:
    void init();
    void cleanup();
    void keepsSeveralSignInsAndEndsThemOneByOneOrWithANewPassword();
    void throttlesGuessingAndAuditsIt();
    void keepsTheLastAdministrator();
    void letsTheMachinesOwnerResetAPasswordBesideTheRunningAdmin();
    void showsATokenOnceAndLetsItMakeNoWiderOne();
    void endsOpenStreamsWithTheirToken_data();
    void endsOpenStreamsWithTheirToken();
    void auditsWhoChangedWhatFromWhere();
};

void AccountsTest::init()
{
    m_site = std::make_unique<Deployment>();
    m_site->apply("jobs: [{name: j, group: g, handler: h}]");
}

void AccountsTest::cleanup()
{
    m_site.reset();
}

void AccountsTest::keepsSeveralSignInsAndEndsThemOneByOneOrWithANewPassword()
{
    const QString first = m_site->addUser("ada", {"g=operator"});
    const QString second = login("ADA", "ada-password");
    const QString third = login("ada", "ada-password");
    QCOMPARE(with(first, {"whoami"}).output, "ada: operator in g\n");
    QCOMPARE(with(first, {"logout"}).exitCode, 0);
    m_site->admin().crash();
    m_site->startAdmin();
    QVERIFY(!works(first) && works(second) && works(third));

    VERIFY_CONTAINS(with(second, {"password"}, "wrong\nlong enough\n").errors, "is not the present password");
    VERIFY_CONTAINS(with(second, {"password"}, "ada-password\nshort\n").errors, "must have 8 to 256 characters");
    QCOMPARE(with(second, {"password"}, "ada-password\r\nlong enough é\r\n").exitCode, 0);
    QVERIFY(works(second) && !works(third) && works(login("ada", "long enough e\u0301")));
    m_site->ok({"user", "delete", "ada"});
    QVERIFY(!works(second));

    m_site->admin().stop();
    const QByteArray database =
        readFile(m_site->path("admin/carillon.sqlite")) + readFile(m_site->path("admin/carillon.sqlite-wal"));
    QVERIFY(database.contains("$argon2id$") && !database.contains("ada-password")
            && !database.contains(second.toLatin1()));
}

void AccountsTest::throttlesGuessingAndAuditsIt()
{
    m_site->addUser("ada", {});
    QStringList answers;
    while (answers.size() < 12 && !answers.join(u' ').contains("too many failed attempts"))
        answers.append(login("ada", "guess"));
    QVERIFY(answers.size() >= 6);
    const QString refusal = answers.takeLast();
    QVERIFY2(refusal.contains("too many failed attempts; try again in"), qPrintable(refusal));
    QCOMPARE(login("nobody", "guess"), answers.first());
    QCOMPARE(std::ssize(list<AuditEntry>({"audit", "--action", "sign-in-failed"})), answers.size());
}

void AccountsTest::keepsTheLastAdministrator()
{
    m_site->ok({"user", "add", "robot", "--administrator", "on", "--no-password"});
    VERIFY_CONTAINS(m_site->cli({"user", "delete", "admin"}).errors, "is the last administrator");
    VERIFY_CONTAINS(m_site->cli({"user", "set", "admin", "--administrator", "off"}).errors,
                    "is the last administrator");
    VERIFY_CONTAINS(login("robot", ""), "the password is wrong");
    m_site->ok({"user", "set", "robot", "--password"}, "robot-password\n");
    m_site->ok({"user", "delete", "admin"});
}

void AccountsTest::letsTheMachinesOwnerResetAPasswordBesideTheRunningAdmin()
{
    const QString before = m_site->addUser("ada", {});
    const auto reset = [&](const QString &user, const QString &data) {
        return runToEnd(buildPath("bin/carillon-admin"), {"reset-password", user, "--data", m_site->path(data)});
    };
    VERIFY_CONTAINS(reset("nobody", "admin").errors, "the administrators are: admin");
    VERIFY_CONTAINS(reset("ada", "elsewhere").errors, "does not exist");
    const QByteArray password = reset("ada", "admin").output.trimmed();

    QVERIFY(!works(before) && works(login("ada", password)));
    QCOMPARE(list<AuditEntry>({"audit", "--action", "password-changed"}).at(0).user, "(machine owner)");
}

void AccountsTest::showsATokenOnceAndLetsItMakeNoWiderOne()
{
    const QString signIn = m_site->addUser("ada", {"g=editor"});
    const QString token = QString::fromLatin1(
        with(signIn, {"token", "create", "ci", "--role", "viewer", "--lifetime", "1h"}).output.trimmed());
    QVERIFY(!list<Token>({"tokens"}).back().lastUsedAt);
    QCOMPARE(with(token, {"whoami"}).output, "ada: viewer in g\n");
    const Token listed = list<Token>({"tokens"}).back();
    QVERIFY(listed.lastUsedAt && listed.secret.isEmpty() && listed.expiresAt == listed.createdAt + 1h);
    QVERIFY(!m_site->ok({"audit", "--json"}).contains(token.toLatin1()));

    VERIFY_CONTAINS(with(token, {"token", "create", "wider"}).errors, "an API token cannot do this");
    VERIFY_CONTAINS(with(signIn, {"token", "create", "theirs", "--user", "admin"}).errors,
                    "needs the role administrator");
    m_site->ok({"user", "set", "ada", "--role", "g=none"});
    QCOMPARE(with(token, {"whoami"}).output, "ada: no role\n");
}

void AccountsTest::endsOpenStreamsWithTheirToken_data()
{
    QTest::addColumn<QStringList>("ending");
    QTest::addColumn<QString>("message");
    QTest::newRow("revoked") << QStringList{"token", "revoke", "3"} << "revoked or expired";
    QTest::newRow("expired") << QStringList{} << "revoked or expired";
    QTest::newRow("role taken away") << QStringList{"user", "set", "ada", "--role", "g=none"} << "there is no run 1";
}

void AccountsTest::endsOpenStreamsWithTheirToken()
{
    QFETCH(QStringList, ending);
    QFETCH(QString, message);
    m_site->addExecutor("g");
    m_site->apply("jobs: [{name: j, group: g, script: {source: 'echo started; sleep 600'}}]");
    m_site->startRun("j");
    m_site->addUser("ada", {"g=viewer"});
    Variables variables = m_site->clientVariables();
    variables["CARILLON_TOKEN"] = QString::fromLatin1(
        m_site->ok({"token", "create", "t", "--user", "ada", "--lifetime", ending.isEmpty() ? u"4s"_s : u"0"_s}));
    ChildProcess follower(buildPath("bin/carillon"), {"logs", "1", "--follow"}, variables);
    QTRY_COMPARE(follower.output(), "started\n");
    if (!ending.isEmpty())
        m_site->ok(ending);
    QCOMPARE(follower.waitForExit(10s), 1);
    VERIFY_CONTAINS(follower.errors(), message);
}

void AccountsTest::auditsWhoChangedWhatFromWhere()
{
    const QString ada = m_site->addUser("ada", {"g=editor"});
    writeFile(m_site->path("j.yaml"), "jobs: [{name: j, group: g, handler: h, retries: 2, param: new}]");
    for (const QStringList &command : QList<QStringList>{{"apply", m_site->path("j.yaml")},
                                                         {"apply", m_site->path("j.yaml")},
                                                         {"stop", "j"},
                                                         {"run", "j", "--param", "p"},
                                                         {"kill", "1"},
                                                         {"kill", "1"},
                                                         {"delete", "j"}})
        with(ada, command);

    QStringList lines;
    for (const AuditEntry &entry : list<AuditEntry>({"audit", "--group", "g"})) {
        const bool isWhole = entry.action == AuditAction::JobCreated || entry.action == AuditAction::JobDeleted;
        const QString fields = isWhole ? QString() : QString::fromUtf8(entry.before.text + entry.after.text);
        lines.prepend(QStringList{entry.user, entry.token, entry.address, nameOf(entry.action), entry.object, fields}
                          .join(u' ')
                          .simplified());
    }
    QCOMPARE(lines.mid(1),
             (QStringList{"admin first 127.0.0.1 job-created g/j",
                          R"(ada 127.0.0.1 job-updated g/j {"retries":0}{"param":"new","retries":2})",
                          "ada 127.0.0.1 job-stopped g/j", R"(ada 127.0.0.1 run-started g/j {"param":"p","run":1})",
                          R"(ada 127.0.0.1 run-killed g/j {"run":1})", "ada 127.0.0.1 job-deleted g/j"}));
}

QTEST_GUILESS_MAIN(AccountsTest)
#include "tst_accounts.moc"
