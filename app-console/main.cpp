#include "version.h"
#include "window/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace carillon;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Carillon");
    QApplication::setApplicationName("carillon-console");
    QApplication::setApplicationVersion(productVersion());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "The desktop console. With CARILLON_URL and CARILLON_TOKEN set, it opens signed in.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    const SystemClock clock;
    MainWindow window(clock);
    window.signInWith(qEnvironmentVariable("CARILLON_URL"), qgetenv("CARILLON_TOKEN"));
    window.show();
    return QApplication::exec();
}
