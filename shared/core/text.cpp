#include "text.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <numeric>
#include <vector>

namespace carillon {

namespace {

qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::ranges::iota(row, 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

std::optional<QString> nearestChoice(const QString &word, const QStringList &choices)
{
    const QString typed = word.left(64).toLower();
    std::optional<QString> nearest;
    const qsizetype farthest = std::clamp<qsizetype>(typed.size() / 2, 1, 3);
    qsizetype shortest = farthest + 1;
    for (const QString &choice : choices) {
        const QString candidate = choice.toLower();
        const bool sharesStem = std::min(typed.size(), candidate.size()) >= 4
            && (typed.contains(candidate) || candidate.contains(typed) || candidate.startsWith(typed.first(4)));
        const qsizetype distance = std::min<qsizetype>(editDistance(typed, candidate), sharesStem ? farthest : 64);
        if (distance < shortest) {
            shortest = distance;
            nearest = choice;
        }
    }
    return nearest;
}

} // namespace

QString quoted(const QString &text)
{
    return u'"' + printable(shortened(text, 80)) + u'"';
}

QString printable(QString text)
{
    for (QChar &character : text) {
        // Line and paragraph separators, and what changes the direction of the text that follows.
        const char16_t code = character.unicode();
        const bool movesText = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (character.category() == QChar::Other_Control || movesText)
            character = u' ';
    }
    return text;
}

QString shortened(const QString &text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text.first(length + 1));
    characters.setPosition(length);
    return text.first(std::max<qsizetype>(characters.toPreviousBoundary(), 0)) + u'…';
}

QString unknownChoice(const QString &what, const QString &word, const QStringList &choices)
{

    if (const std::optional<QString> nearest = nearestChoice(word, choices))
        return Problem::tr("unknown %1 %2; did you mean %3?").arg(what, quoted(word), quoted(*nearest));
    return Problem::tr("unknown %1 %2; expected one of %3").arg(what, quoted(word), choices.join(", "));
}

Result<qint64> parseInteger(const QString &text, qint64 least, qint64 most)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        return Error::invalid(Problem::tr("%1 is not a whole number from %2 to %3")
                                  .arg(quoted(text), QString::number(least), QString::number(most)));
    return number;
}

Result<bool> parseBool(const QString &text)
{
    if (QStringList{"true", "yes", "on", "1"}.contains(text, Qt::CaseInsensitive))
        return true;
    if (QStringList{"false", "no", "off", "0"}.contains(text, Qt::CaseInsensitive))
        return false;
    return Error::invalid(quoted(text) + " is neither true nor false");
}

Error listedTwice(const QString &item)
{
    return Error::invalid(Problem::tr("%1 is listed twice").arg(quoted(item)));
}

} // namespace carillon
