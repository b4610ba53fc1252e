#pragma once

#include "explanation.h"

#include <QCoreApplication>

namespace carillon {

/// Puts what became of a due time into a sentence.
class WhyWording
{
    Q_DECLARE_TR_FUNCTIONS(carillon::WhyWording)

public:
    static QString of(const Explanation &explanation);
    /// In that zone, which it names; without one, in the viewer's.
    static QString time(Instant instant, const std::optional<TimeZone> &zone);

private:
    static QString story(const Explanation &explanation);
    static QString ofRecord(const Explanation &explanation);
    static QString ofRunThatStarted(const Explanation &explanation);
    static QString lateness(const Run &fire);
};

} // namespace carillon
