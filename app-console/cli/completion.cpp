#include "completion.h"

#include "commandtable.h"

namespace carillon {

namespace {

QStringList optionsAfter(const Command &command, const QString &previousWord)
{
    QStringList flags;
    for (const QCommandLineOption &option : optionsOf(command)) {
        flags.append("--" + option.names().constLast());
        if (flags.constLast() == previousWord && !option.valueName().isEmpty())
            return {};
    }
    return flags;
}

QStringList candidatesAfter(const std::vector<Command> &commands, const QStringList &before, bool wantsOption)
{
    if (before.isEmpty() && wantsOption)
        return {"--help", "--version"};
    QStringList nextWords;
    for (const Command &command : commands) {
        const QStringList name = command.name.split(u' ');
        if (wantsOption && name == before.mid(0, name.size()))
            return optionsAfter(command, before.constLast());
        if (name.size() > before.size() && name.first(before.size()) == before)
            nextWords.append(name[before.size()]);
    }
    nextWords.removeDuplicates();
    return nextWords;
}

} // namespace

QStringList completionsFor(const std::vector<Command> &commands, QStringList words)
{
    const QString begun = words.isEmpty() ? QString() : words.takeLast();
    if (words.value(0) == "help")
        words.removeFirst();
    QStringList candidates = candidatesAfter(commands, words, begun.startsWith(u'-'));
    candidates.removeIf([&begun](const QString &candidate) { return !candidate.startsWith(begun); });
    return candidates;
}

} // namespace carillon
