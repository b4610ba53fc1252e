#include "admin.h"
#include "daemonprocess.h"
#include "stopsignals.h"

#include <QCoreApplication>

#include <sys/stat.h>

using namespace carillon;

int main(int argc, char **argv)
{
    prepareDaemonProcess("carillon-admin");
    // SQLite makes its files with the default mode, and they hold scripts and their output.
    umask(S_IRWXG | S_IRWXO);
    // Qt's own event loop costs less for each socket event than GLib's.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    const StopSignals stopSignals;

    const Result<AdminSettings> settings = AdminSettings::load();
    if (!settings)
        return reportStartFailure(settings.error());
    Result<DataFolder> folder = DataFolder::open(settings->dataFolder, "admin");
    if (!folder)
        return reportStartFailure(folder.error());

    const SystemClock clock;
    Admin admin(*settings, std::move(*folder), clock);
    if (const Result<> started = admin.start(); !started)
        return reportStartFailure(started.error());
    QObject::connect(&stopSignals, &StopSignals::received, &admin, &Admin::stop);
    QObject::connect(&admin, &Admin::stopped, &application, &QCoreApplication::quit);
    return QCoreApplication::exec();
}
