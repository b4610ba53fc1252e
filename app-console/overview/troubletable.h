#pragma once

#include "tables/listmodel.h"
#include "tables/table.h"
#include "troublefeed.h"
#include "views/navigator.h"

namespace carillon {

/// The TroubleFeed as rows, each of which opens what it is about.
class TroubleTable : public Table
{
    Q_OBJECT

public:
    TroubleTable(const QString &name, const ViewContext &context);

    std::vector<Job> selectedJobs() const;

private:
    const ListModel<TroubleFeed::Item> *m_items = nullptr;
};

} // namespace carillon
