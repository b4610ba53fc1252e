#include "deployment.h"

#include <QDir>
#include <QRegularExpression>

using namespace carillon;

/// What "cmake --install" leaves in a prefix.
class InstallationTest : public QObject
{
    Q_OBJECT

    static QString outputOf(const QString &program, const QStringList &arguments, const Variables &variables = {})
    {
        const Finished command = runToEnd(program, arguments, variables);
        if (command.exitCode != 0)
            abandon(program + " failed: " + QString::fromUtf8(command.output) + command.errors);
        return QString::fromUtf8(command.output) + command.errors;
    }

    static QStringList capturesOf(const QString &pattern, const QString &text)
    {
        QStringList captures;
        for (const QRegularExpressionMatch &match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            captures.append(match.captured(1));
        if (captures.isEmpty())
            abandon("there is no " + pattern + " in " + text);
        return captures;
    }

    static void installTo(const QString &prefix, const Variables &variables = {})
    {
        outputOf("cmake", {"--install", buildPath({}), "--prefix", prefix}, variables);
    }

    QString path(const QString &name) const { return m_prefix.filePath(name); }
    QString textOf(const QString &name) const { return QString::fromUtf8(readFile(path(name))); }
    QString helpOf(const QString &program) const
    {
        return outputOf(path("bin/" + program), {"--help"}, {{"QT_QPA_PLATFORM", "offscreen"}});
    }
    Variables withPrograms() const { return {{"PATH", path("bin:") + qEnvironmentVariable("PATH")}}; }

    QTemporaryDir m_prefix;

private slots:
    void initTestCase() { installTo(m_prefix.path()); }
    void runsAJobWithTheInstalledConfigFiles();
    void needsNothingOfTheBuildFolder();
    void configFilesShowEverySettingAndDefault_data();
    void configFilesShowEverySettingAndDefault();
    void keepsAConfigFileThatIsThere();
    void unitsAreValid();
    void adminsUnitIsTight();
    void desktopEntryTakesLinks();
    void manualsHaveAllThatTheHelpHas();
    void bashCompletes_data();
    void bashCompletes();
    void zshCompletes();
};

void InstallationTest::runsAJobWithTheInstalledConfigFiles()
{
    const QTemporaryDir state;
    const QString address = u"127.0.0.1:%1"_s.arg(freePort());
    const Variables variables{{"CARILLON_ADMIN_TOKEN", testAdminToken},
                              {"CARILLON_TOKEN", testAdminToken},
                              {"CARILLON_EXECUTOR_TOKEN", testExecutorToken},
                              {"CARILLON_DATA", state.path()},
                              {"CARILLON_URL", "http://" + address}};
    const ChildProcess admin(path("bin/carillon-admin"),
                             {"--config", path("etc/carillon/admin.yaml"), "--listen", address}, variables);
    ChildProcess executor(
        path("bin/carillon-executor"),
        {"--config", path("etc/carillon/executor.yaml"), "--listen", "127.0.0.1:0", "--admin", "http://" + address},
        variables);
    executor.waitForLog("registered as");

    writeFile(state.filePath("jobs.yaml"), "jobs: [{name: j, group: default, script: {source: 'echo installed'}}]");
    outputOf(path("bin/carillon"), {"apply", state.filePath("jobs.yaml")}, variables);
    const QByteArray run = runToEnd(path("bin/carillon"), {"run", "j", "--wait"}, variables).output.trimmed();
    QCOMPARE(outputOf(path("bin/carillon"), {"logs", QString::fromLatin1(run)}, variables), "installed\n");
}

void InstallationTest::needsNothingOfTheBuildFolder()
{
    const QStringList programs = QDir(path("bin")).entryList(QDir::Files);
    QCOMPARE(programs, (QStringList{"carillon", "carillon-admin", "carillon-console", "carillon-executor"}));
    for (const QString &program : programs) {
        const QString libraries = outputOf("ldd", {path("bin/" + program)});
        QVERIFY2(!libraries.contains(buildPath({})) && !libraries.contains("not found"), qPrintable(libraries));
        QCOMPARE(libraries.contains("libQt6Gui"), program == "carillon-console");
    }
}

void InstallationTest::configFilesShowEverySettingAndDefault_data()
{
    QTest::addColumn<QString>("daemon");
    QTest::newRow("admin") << "admin";
    QTest::newRow("executor") << "executor";
}

void InstallationTest::configFilesShowEverySettingAndDefault()
{
    QFETCH(const QString, daemon);
    const QString file = "etc/carillon/" + daemon + ".yaml";
    QVERIFY(!QFile::permissions(path(file)).testFlag(QFile::ReadOther));

    const QString help = helpOf("carillon-" + daemon);
    QStringList settings;
    // An option's text goes on in the lines that are indented further.
    for (const QString &option : capturesOf(R"(^  --((?!config )[\w-]+ <.*(?:\n   .*)*))", help)) {
        settings.append(option.section(u' ', 0, 0));
        const QString fallback = QRegularExpression(R"(Default:\s+(\S+)\z)").match(option).captured(1);
        if (!fallback.isEmpty() && settings.constLast() != "data")
            VERIFY_CONTAINS(textOf(file), "\n#" + settings.constLast() + ": " + fallback + u'\n');
    }
    QStringList keys = capturesOf(R"(^#?([a-z][\w-]*):)", textOf(file));
    keys.sort();
    settings.sort();
    QCOMPARE(keys.join(u' '), settings.join(u' '));
}

void InstallationTest::keepsAConfigFileThatIsThere()
{
    const QTemporaryDir root;
    QVERIFY(QDir().mkpath(root.filePath("etc/carillon")));
    writeFile(root.filePath("etc/carillon/admin.yaml"), "# mine\n");
    installTo("/usr/local", {{"DESTDIR", root.path()}});
    QCOMPARE(readFile(root.filePath("etc/carillon/admin.yaml")), "# mine\n");
    QVERIFY(QFile::exists(root.filePath("etc/carillon/executor.yaml")));
    VERIFY_CONTAINS(QString::fromUtf8(readFile(root.filePath("usr/local/lib/systemd/system/carillon-admin.service"))),
                    "\nExecStart=/usr/local/bin/carillon-admin --config /etc/carillon/admin.yaml\n");
}

void InstallationTest::unitsAreValid()
{
    // An unknown key is only a warning, so there must be no output at all.
    const Variables variables{{"MANPATH", path("share/man")}, {"SYSTEMD_UNIT_PATH", path("lib/systemd/system:")}};
    for (const char *unit : {"carillon-admin.service", "carillon-executor.service", "carillon-executor@a.service"})
        QCOMPARE(outputOf("systemd-analyze", {"verify", QString::fromLatin1(unit)}, variables), QString());
}

void InstallationTest::adminsUnitIsTight()
{
    const QString report =
        outputOf("systemd-analyze", {"security", "--offline=true", path("lib/systemd/system/carillon-admin.service")});
    const double exposure = capturesOf(R"(Overall exposure level for .*: (\d+\.\d))", report).constFirst().toDouble();
    QVERIFY2(exposure < 2.5, qPrintable(report));
}

void InstallationTest::desktopEntryTakesLinks()
{
    const QString entry = "share/applications/carillon-console.desktop";
    QCOMPARE(outputOf("desktop-file-validate", {"--no-hints", path(entry)}), QString());
    outputOf("update-desktop-database", {path("share/applications")});
    VERIFY_CONTAINS(textOf("share/applications/mimeinfo.cache"), "x-scheme-handler/carillon=carillon-console.desktop");
    const QString icon = capturesOf("^Icon=(.*)", textOf(entry)).constFirst();
    QVERIFY(QFile::exists(path("share/icons/hicolor/scalable/apps/" + icon + ".svg")));
}

void InstallationTest::manualsHaveAllThatTheHelpHas()
{
    const auto manualOf = [this](const QString &program) {
        const Finished page = runToEnd("man", {"--warnings", "--no-hyphenation", program},
                                       {{"MANPATH", path("share/man")}, {"LC_ALL", "C.UTF-8"}});
        if (page.exitCode != 0 || !page.errors.isEmpty())
            abandon(program + ": " + page.errors);
        return QString::fromUtf8(page.output);
    };
    for (const QString &program : {u"carillon-admin"_s, u"carillon-executor"_s, u"carillon-console"_s}) {
        const QString manual = manualOf(program);
        for (const QString &flag : capturesOf(R"(^  (?:-\w, )?(--[\w-]+))", helpOf(program)))
            VERIFY_CONTAINS(manual, flag);
    }
    VERIFY_CONTAINS(manualOf("carillon-adminctl"), "reset-password");

    const QString manual = manualOf("carillon");
    for (const QString &usage : capturesOf(R"(^  (\S+(?: \S+)*)  )", helpOf("carillon")))
        VERIFY_CONTAINS(manual, "   carillon " + usage + u'\n');
    VERIFY_CONTAINS(manual, "--zone ZONE");
}

void InstallationTest::bashCompletes_data()
{
    QTest::addColumn<QString>("line");
    QTest::addColumn<QString>("offered");
    QTest::newRow("a command") << "carillon resto" << "restore";
    QTest::newRow("a first word, once") << "carillon group-t" << "group-token";
    QTest::newRow("a second word") << "carillon user " << "add set delete";
    QTest::newRow("after help") << "carillon help cro" << "cron";
    QTest::newRow("an option") << "carillon cron @daily --z" << "--zone";
    QTest::newRow("an option of all commands") << "carillon user add --tok" << "--token";
    QTest::newRow("nothing for an option's value") << "carillon cron --after -" << "";
    QTest::newRow("nothing for an argument") << "carillon apply " << "";
    QTest::newRow("a daemon's setting") << "carillon-executor --kill" << "--kill-grace";
}

void InstallationTest::bashCompletes()
{
    QFETCH(const QString, line);
    QFETCH(const QString, offered);
    const QString pressTab = R"sh(
        source /usr/share/bash-completion/bash_completion
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*" COMP_POINT=${#COMP_LINE}
        source "$0/$1"
        "$(complete -p "$1" | sed 's/.*-F \(\S*\).*/\1/')" "$1"
        echo -n "${COMPREPLY[*]}")sh";
    const QStringList arguments =
        QStringList{"-c", pressTab, path("share/bash-completion/completions")} + line.split(u' ');
    QCOMPARE(outputOf("bash", arguments, withPrograms()), offered);
}

void InstallationTest::zshCompletes()
{
    const QString typeIntoATerminal = R"sh(
        zmodload zsh/zpty
        zpty shell zsh -f
        zpty -w shell "fpath+=($0); autoload compinit; compinit -u -D"
        zpty -w shell $'carillon cro\t@daily --cou\t1 --zone UTC --after 2030-01-01T12:00:00Z; exit'
        zpty -r shell)sh";
    VERIFY_CONTAINS(outputOf("zsh", {"-fc", typeIntoATerminal, path("share/zsh/site-functions")}, withPrograms()),
                    "2030-01-02T00:00:00Z");
}

QTEST_GUILESS_MAIN(InstallationTest)
#include "tst_installation.moc"
