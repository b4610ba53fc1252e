#pragma once

#include "alarmmessage.h"

namespace carillon {

/// A whole RFC 5322 message in seven-bit text. No part of `message` can become a header.
QByteArray mailText(const AlarmMessage &message, const QString &from, const QString &to, Instant now);

} // namespace carillon
