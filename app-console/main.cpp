#include "version.h"
#include "widgets/livetext.h"
#include "window/linkrelay.h"
#include "window/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>

using namespace carillon;

namespace {

Q_LOGGING_CATEGORY(consoleLog, "carillon.console", QtInfoMsg)

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Carillon");
    QApplication::setApplicationName("carillon-console");
    QApplication::setDesktopFileName("carillon-console");
    QApplication::setApplicationVersion(productVersion());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "The desktop console. With CARILLON_URL and CARILLON_TOKEN set, it opens signed in.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("link", "A carillon:// link to a job or a run.", "[link]");
    parser.process(application);
    const QStringList arguments = parser.positionalArguments();
    const std::optional<Link> link = Link::parse(arguments.value(0));
    if (arguments.size() > (link ? 1 : 0)) {
        qCritical("carillon-console: expected one link, such as carillon://127.0.0.1:8080/jobs/12");
        return 2;
    }
    if (link && LinkRelay::passOn(*link))
        return 0;

    const SystemClock clock;
    ThemeSwitch themes;
    LanguageSwitch languages;
    MainWindow window(clock, themes, languages);
    const LinkRelay relay;
    QObject::connect(&relay, &LinkRelay::received, &window, [&window](const Link &relayed) {
        window.openLink(relayed);
        window.raise();
        window.activateWindow();
    });
    // A token is not for whichever admin was used last.
    const QByteArray token = qgetenv("CARILLON_TOKEN").trimmed();
    if (const QString addresses = qEnvironmentVariable("CARILLON_URL"); !addresses.isEmpty() || !token.isEmpty())
        window.connectWith(addresses.isEmpty() ? u"http://127.0.0.1:8080"_s : addresses, token,
                           qEnvironmentVariable("CARILLON_TLS_CA"));
    if (link)
        window.openLink(*link);

    onEvent(&window, QEvent::Paint, [isFirst = true]() mutable {
        if (std::exchange(isFirst, false))
            qCDebug(consoleLog) << "the window is up";
    });
    window.show();
    return QApplication::exec();
}
