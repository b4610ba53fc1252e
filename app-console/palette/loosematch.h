#pragma once

#include <QString>

#include <optional>

namespace carillon {

/// How well the typed letters are found in the text, in order and in any case. Higher is better: letters in a row, and
/// at the start of a word. None if they are not all there.
std::optional<int> looseMatch(const QString &typed, const QString &text);

} // namespace carillon
