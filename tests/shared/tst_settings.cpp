#include "settings.h"
#include "testing.h"

#include <QTemporaryDir>

using namespace carillon;

class SettingsTest : public QObject
{
    Q_OBJECT

    /// The value of the one setting, or the error.
    QString load(const QStringList &flags, const QString &variable, const QByteArray &file) const
    {
        writeFile(m_folder.filePath("config.yaml"), file);
        QProcessEnvironment environment;
        environment.insert("CARILLON_CONFIG", m_folder.filePath("config.yaml"));
        if (!variable.isEmpty())
            environment.insert("CARILLON_LOG_CAP", variable);

        qint64 cap = 0;
        Settings settings("A daemon");
        settings.add("log-cap", "SIZE", "The cap.", "1KiB", cap, parseByteSize);
        const Result<> loaded = settings.load(QStringList{"daemon"} + flags, environment);
        return loaded ? QString::number(cap) : loaded.error().text();
    }

    /// With this one credential beside a stranger's.
    QString loadWithCredential(const QString &name, const QByteArray &content, const QStringList &flags = {}) const
    {
        const QTemporaryDir credentials;
        writeFile(credentials.filePath(name), content);
        writeFile(credentials.filePath("log-cap"), "not for Carillon");
        QProcessEnvironment environment;
        environment.insert("CREDENTIALS_DIRECTORY", credentials.path());

        qint64 cap = 0;
        QString key;
        Settings settings("A daemon");
        settings.add("log-cap", "SIZE", "The cap.", "1KiB", cap, parseByteSize);
        settings.add("tls-key", "FILE", "The key.", {}, key, parseNonEmpty);
        if (const Result<> loaded = settings.load(QStringList{"daemon"} + flags, environment); !loaded)
            return loaded.error().text();
        return key.isEmpty() ? QString::number(cap) : "a file with " + QString::fromUtf8(readFile(key));
    }

    QTemporaryDir m_folder;

private slots:
    void ranksFlagOverVariableOverFile();
    void namesWhereABadValueCameFrom();
    void takesCredentialsBelowTheFile();
};

void SettingsTest::ranksFlagOverVariableOverFile()
{
    QCOMPARE(load({"--log-cap", "4KiB"}, "3KiB", "log-cap: 2KiB"), "4096");
    QCOMPARE(load({}, "3KiB", "log-cap: 2KiB"), "3072");
    QCOMPARE(load({}, {}, "\xEF\xBB\xBFlog-cap: 2 kB\r\n"), "2000");
    QCOMPARE(load({}, {}, "# nothing\n"), "1024");
}

void SettingsTest::namesWhereABadValueCameFrom()
{
    VERIFY_CONTAINS(load({"--log-cap", "big"}, {}, {}), R"(--log-cap: "big" is not a size)");
    VERIFY_CONTAINS(load({}, "big", {}), R"(CARILLON_LOG_CAP: "big" is not a size)");
    VERIFY_CONTAINS(load({}, {}, "\nlog-cap: big"), R"(config.yaml:2: log-cap: "big" is not a size)");
    VERIFY_CONTAINS(load({}, {}, "log_cap: 2KiB"),
                    R"(config.yaml:1: log_cap: unknown key "log_cap"; did you mean "log-cap"?)");
    VERIFY_CONTAINS(load({"--logcap=1"}, {}, {}), R"(did you mean "log-cap"?)");
}

void SettingsTest::takesCredentialsBelowTheFile()
{
    QCOMPARE(loadWithCredential("carillon_log-cap", "2KiB\n"), "2048");
    writeFile(m_folder.filePath("config.yaml"), "log-cap: 3KiB");
    QCOMPARE(loadWithCredential("carillon_log-cap", "2KiB", {"--config", m_folder.filePath("config.yaml")}), "3072");
    QCOMPARE(loadWithCredential("carillon_tls-key", "the key"), "a file with the key");
    QCOMPARE(loadWithCredential("another_log-cap", "2KiB"), "1024");

    VERIFY_CONTAINS(loadWithCredential("carillon_log-cap", "big"), R"(credential log-cap: "big" is not a size)");
    VERIFY_CONTAINS(loadWithCredential("carillon_logcap", "2KiB"), R"(did you mean "log-cap"?)");
}

QTEST_GUILESS_MAIN(SettingsTest)
#include "tst_settings.moc"
