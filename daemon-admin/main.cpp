#include "admin.h"
#include "commands.h"
#include "daemonprocess.h"
#include "importcommand.h"
#include "processsignals.h"
#include "servicemanager.h"

#include <QCoreApplication>
#include <QTextStream>

#include <sys/stat.h>

using namespace carillon;

namespace {

QtMessageHandler usualHandler = nullptr;

/// Qt warns of each prepared statement of a connection that has broken, which buries the one line that says why.
void logWithoutNoise(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (!message.startsWith("QMYSQLResult::cleanup"_L1))
        usualHandler(type, context, message);
}

QString statusFor(const Result<> &health)
{
    return health ? u"Serving"_s : "Waiting for the database: " + health.error().detail;
}

Result<> serve(const AdminSettings &settings, const Clock &clock)
{
    const ProcessSignals processSignals;
    Result<DataFolder> folder = DataFolder::open(settings.dataFolder, "admin");
    if (!folder)
        return folder.error();
    ServiceManager serviceManager(clock);
    Admin admin(settings, std::move(*folder), clock);
    if (const Result<> started = admin.start(); !started)
        return started;
    serviceManager.reportReady(statusFor({}));
    QObject::connect(&admin, &Admin::progressed, &admin,
                     [&](const Result<> &health) { serviceManager.reportProgress(statusFor(health)); });
    QObject::connect(&processSignals, &ProcessSignals::stopRequested, &admin, [&] {
        serviceManager.reportStopping();
        admin.stop();
    });
    QObject::connect(&processSignals, &ProcessSignals::reloadRequested, &admin,
                     [&] { serviceManager.reload([&] { admin.reloadCertificates(); }); });
    QObject::connect(&admin, &Admin::stopped, QCoreApplication::instance(), &QCoreApplication::quit);
    QCoreApplication::exec();
    return {};
}

Result<> perform(const QStringList &words, const QStringList &arguments)
{
    const SystemClock clock;
    if (words == QStringList{"import"})
        return runImport(arguments, clock);
    const Result<AdminSettings> loaded = AdminSettings::load(arguments);
    if (!loaded)
        return loaded.error();
    const AdminSettings &settings = *loaded;
    if (words.isEmpty())
        return serve(settings, clock);
    const Result<QString> said = performCommand(words, settings, clock);
    if (!said)
        return said.error();
    QTextStream(stdout) << *said << '\n';
    return {};
}

} // namespace

int main(int argc, char **argv)
{
    prepareDaemonProcess("carillon-admin");
    usualHandler = qInstallMessageHandler(logWithoutNoise);
    // SQLite makes its files with the default mode, and they hold scripts and their output.
    umask(S_IRWXG | S_IRWXO);
    // Qt's own event loop costs less for each socket event than GLib's.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);

    QStringList arguments = QCoreApplication::arguments();
    QStringList words;
    while (arguments.size() > 1 && !arguments[1].startsWith(u'-'))
        words.append(arguments.takeAt(1));
    const Result<> outcome = perform(words, arguments);
    return outcome ? 0 : reportStartFailure(outcome.error());
}
