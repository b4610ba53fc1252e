#pragma once

#include "result.h"

#include <QCoreApplication>
#include <QStringList>

namespace carillon {

/// The context of the messages that a form shows beside a field. Only the console has a translator for them.
struct Problem
{
    Q_DECLARE_TR_FUNCTIONS(Problem)
};

/// A user's text for use inside a message: in quotes, on one line, and shortened if it is long.
QString quoted(const QString &text);

/// The text with each control character, line breaks included, as a space. For terminals and log lines.
QString printable(QString text);

/// At most `length` UTF-16 units, ending in an ellipsis if it was cut, and never inside a character.
QString shortened(const QString &text, qsizetype length);

/// Says that `word` is not a known `what`, with the nearest choice if one is near, and all of them if none is.
QString unknownChoice(const QString &what, const QString &word, const QStringList &choices);

template<NamedEnum Enum>
Result<Enum> parseEnum(const QString &name)
{
    if (const std::optional<Enum> value = enumNamed<Enum>(name))
        return *value;
    return Error::invalid(unknownChoice(Problem::tr("value"), name, allNamesOf<Enum>()));
}

Result<qint64> parseInteger(const QString &text, qint64 least, qint64 most);
/// true or false, also spelled yes/no, on/off or 1/0.
Result<bool> parseBool(const QString &text);

Error listedTwice(const QString &item);

} // namespace carillon
