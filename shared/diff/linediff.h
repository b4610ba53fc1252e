#pragma once

#include "json.h"

#include <vector>

namespace carillon {

/// A line of each side. A side whose number is 0 has no line here.
struct DiffRow
{
    int leftNumber = 0;
    QString left;
    int rightNumber = 0;
    QString right;

    bool isChanged() const { return leftNumber == 0 || rightNumber == 0 || left != right; }
    bool operator==(const DiffRow &) const = default;
};

/// Every line of both texts, with removed and added ones side by side.
std::vector<DiffRow> diffLines(const QString &left, const QString &right);

/// An object's script, if it has one, exactly as it is, and then its other fields as YAML.
QString comparableText(const JsonText &fields);

} // namespace carillon
