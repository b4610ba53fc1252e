#include "loosematch.h"

namespace carillon {

std::optional<int> looseMatch(const QString &typed, const QString &text)
{
    const QString wanted = typed.toCaseFolded().remove(u' ');
    const QString folded = text.toCaseFolded();
    const auto startsWord = [&](qsizetype place) { return place == 0 || !folded[place - 1].isLetterOrNumber(); };
    if (const qsizetype whole = folded.indexOf(typed.toCaseFolded().trimmed()); whole >= 0)
        return 1000 + (whole == 0 ? 200 : startsWord(whole) ? 100 : 0);

    int score = 0;
    qsizetype last = -1;
    for (const QChar letter : wanted) {
        const qsizetype place = folded.indexOf(letter, last + 1);
        if (place < 0)
            return std::nullopt;
        score += startsWord(place) ? 8 : place == last + 1 ? 5 : -2;
        last = place;
    }
    return score;
}

} // namespace carillon
