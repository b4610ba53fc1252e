#pragma once

#include "clock.h"
#include "question.h"

namespace carillon {

/// Asks for a stretch of time, in whole minutes of the viewer's zone.
class PeriodQuestion : public Question
{
    Q_OBJECT

public:
    PeriodQuestion(QWidget *parent, Instant from, Instant to,
                   const std::function<void(Instant from, Instant to)> &chosen);
};

} // namespace carillon
