#include "filterterms.h"

#include <QRegularExpression>

namespace carillon {

QString FilterTerm::text() const
{
    static const QRegularExpression special(R"([\s"])", QRegularExpression::UseUnicodePropertiesOption);
    const bool needsQuotes =
        value.contains(special) || (key.isEmpty() && (value.contains(u':') || value.contains(u'：')));
    const QString written = needsQuotes ? u'"' + QString(value).replace(u'"', "\"\""_L1) + u'"' : value;
    return key.isEmpty() ? written : key + u':' + written;
}

FilterTerms parseFilter(const QString &text)
{
    // A Chinese keyboard gives the wide colon. A quote that is still open reaches to the end.
    static const QRegularExpression term(R"re((?=\S)(?:([A-Za-z]+)[:\x{FF1A}])?(?:"((?:[^"]|"")*+)"?|(\S*)))re",
                                         QRegularExpression::UseUnicodePropertiesOption);
    FilterTerms terms;
    for (const QRegularExpressionMatch &match : term.globalMatch(text)) {
        const QString value = match.hasCaptured(2) ? match.captured(2).replace("\"\""_L1, "\""_L1) : match.captured(3);
        if (!value.isEmpty())
            terms.push_back({match.captured(1).toLower(), value});
    }
    return terms;
}

QString filterText(const FilterTerms &terms)
{
    QStringList parts;
    for (const FilterTerm &term : terms)
        parts.append(term.text());
    return parts.join(u' ');
}

QString valueIn(const QString &text, const QString &key)
{
    const FilterTerms terms = parseFilter(text);
    const auto term = std::ranges::find(terms, key, &FilterTerm::key);
    return term == terms.end() ? QString() : term->value;
}

QString withTerm(const QString &text, const FilterTerm &term)
{
    FilterTerms terms = parseFilter(text);
    std::erase_if(terms, [&](const FilterTerm &other) { return other.key == term.key; });
    if (!term.value.isEmpty())
        terms.push_back(term);
    return filterText(terms);
}

} // namespace carillon
