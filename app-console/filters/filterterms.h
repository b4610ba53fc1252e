#pragma once

#include "result.h"

#include <vector>

// The language of the filter boxes: words, and terms such as group:billing or owner:"Data team".

namespace carillon {

struct FilterTerm
{
    QString key; ///< Empty for a word.
    QString value;

    QString text() const;
    bool operator==(const FilterTerm &) const = default;
};

using FilterTerms = std::vector<FilterTerm>;

FilterTerms parseFilter(const QString &text);
QString filterText(const FilterTerms &terms);
/// Empty if there is no such term.
QString valueIn(const QString &text, const QString &key);
/// With this term in place of any with its key. An empty value only takes that out.
QString withTerm(const QString &text, const FilterTerm &term);

} // namespace carillon
