#pragma once

#include "clock.h"
#include "result.h"

#include <QStringList>

class QLineEdit;

namespace carillon {

// Values as people type them into one line.

/// An empty field stands for zero.
Result<Duration> optionalDurationIn(const QLineEdit &edit);
QString optionalDurationText(Duration duration);
QStringList addressesIn(const QString &text);

} // namespace carillon
