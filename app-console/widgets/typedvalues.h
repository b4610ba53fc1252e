#pragma once

#include "clock.h"
#include "result.h"

#include <QLineEdit>
#include <QStringList>

namespace carillon {

// Values as people type them into one line.

/// An empty field stands for zero.
Result<Duration> optionalDurationIn(const QLineEdit &edit);
QString optionalDurationText(Duration duration);
/// Between spaces, commas or semicolons.
QStringList wordsIn(const QString &text);

/// An empty field leaves `target` as it is. An error's subject is the field's key.
template<class Parse, class Target>
Result<> readIfFilled(const QLineEdit &edit, Parse parse, Target &target)
{
    const QString text = edit.text().trimmed();
    const Result<> read = text.isEmpty() ? Result<>() : assignFrom(parse(text), target);
    return read ? read : read.error().within(edit.objectName());
}

} // namespace carillon
