#pragma once

#include "cluster.h"
#include "tables/listmodel.h"
#include "tables/table.h"
#include "views/navigator.h"
#include "views/view.h"

namespace carillon {

class AdminWatch;

/// Each admin of the cluster, which one leads, and how far its clock is off.
class AdminsView : public View
{
    Q_OBJECT

public:
    AdminsView(const ViewContext &context, AdminWatch &watch);

private:
    static StatusLook lookOfAdmin(AdminState state);
    static QString noteOn(const AdminStatus &admin);
};

} // namespace carillon
