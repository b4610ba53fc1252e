#pragma once

#include "run.h"

#include <QCoreApplication>
#include <QIcon>

namespace carillon {

/// A state is shown by word, shape and colour together, so that none of them is needed alone.
class StatusLook
{
    Q_DECLARE_TR_FUNCTIONS(StatusLook)

public:
    static QString word(RunState state);
    static QIcon icon(RunState state);

    static QString word(bool isEnabled);
    static QIcon icon(bool isEnabled);
};

} // namespace carillon
