#pragma once

#include "jobqueries.h"
#include "views/navigator.h"

#include <QCoreApplication>

namespace carillon {

class JobExport
{
    Q_DECLARE_TR_FUNCTIONS(carillon::JobExport)

public:
    /// Asks where to, and writes the jobs that pass the filter as a job file.
    static void ask(QWidget *parent, const ViewContext &context, const JobFilter &filter);
};

} // namespace carillon
