#pragma once

#include "tables/table.h"
#include "views/navigator.h"

namespace carillon {

/// The TroubleFeed as rows, each of which opens what it is about.
class TroubleTable : public Table
{
    Q_OBJECT

public:
    TroubleTable(const QString &name, const ViewContext &context);
};

} // namespace carillon
