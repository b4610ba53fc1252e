#include "commandtable.h"
#include "completion.h"
#include "manualpage.h"
#include "version.h"

#include <QCoreApplication>

using namespace carillon;

namespace {

Result<> checkArgumentCount(const Command &command, const QStringList &given)
{
    const auto isRequired = [](const QString &argument) { return !argument.startsWith(u'['); };

    const QString usage = "; usage: carillon " + command.name + u' ' + command.arguments.join(u' ');
    if (given.size() < std::ranges::count_if(command.arguments, isRequired))
        return Error::invalid(command.arguments[given.size()] + " is missing" + usage);
    if (given.size() > command.arguments.size())
        return Error::invalid("unexpected " + quoted(given[command.arguments.size()])
                              + " (put quotes around an argument with spaces or stars)" + usage);
    return {};
}

Result<> perform(const Command &command, const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions(optionsOf(command));
    if (!parser.parse(arguments)) {
        QStringList known;
        for (const QCommandLineOption &option : optionsOf(command))
            known.append("--" + option.names().constLast());
        const QStringList unknown = parser.unknownOptionNames();
        return Error::invalid(unknown.isEmpty() ? parser.errorText()
                                                : unknownChoice("option", "--" + unknown.first(), known));
    }
    if (parser.isSet("help")) {
        print(helpFor(command).toUtf8());
        return {};
    }

    Invocation invocation(parser);
    Result<> step = checkArgumentCount(command, invocation.arguments());
    if (step && command.needs != Needs::NoAdmin)
        step = invocation.connectToAdmin(command.needs == Needs::Token);
    return step ? command.run(invocation) : step;
}

Result<> dispatch(QStringList arguments)
{
    const std::vector<Command> commands = allCommands();
    if (arguments.value(0) == "help" && arguments.size() > 1)
        arguments = arguments.mid(1) << "--help";
    const QString name = arguments.value(0, "--help");
    if (name == "--help" || name == "-h" || name == "help") {
        print(overallHelp(commands).toUtf8());
        return arguments.isEmpty() ? Error::invalid("a command is missing") : Result<>();
    }
    if (name == "--version") {
        printLine("carillon " + productVersion());
        return {};
    }
    // These two are for the build and for shells, so the help leaves them out.
    if (name == "--manual-page") {
        print(manualPage(commands).toUtf8());
        return {};
    }
    if (name == "--complete") {
        for (const QString &candidate : completionsFor(commands, arguments.mid(1)))
            printLine(candidate);
        return {};
    }
    if (name.startsWith(u'-'))
        return Error::invalid("the command comes first, and options such as " + quoted(name) + " after it");

    QStringList names;
    QStringList family;
    for (const Command &command : commands) {
        const QStringList words = command.name.split(u' ');
        if (words == arguments.mid(0, words.size()))
            return perform(command, arguments.mid(words.size() - 1));
        (words.first() == name ? family : names).append(command.name);
    }
    if (!family.isEmpty())
        return Error::invalid("expected one of: " + family.join(", "));
    return Error::invalid(unknownChoice("command", name, names));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const Result<> outcome = dispatch(QCoreApplication::arguments().mid(1));
    if (outcome)
        return 0;
    printRemark("carillon: " + outcome.error().text());
    return outcome.error().code == ErrorCode::Invalid ? 2 : 1;
}
