#include "jobexport.h"

#include "connection/connection.h"
#include "jobfile.h"
#include "views/listexport.h"

namespace carillon {

void JobExport::ask(QWidget *parent, const ViewContext &context, const JobFilter &filter)
{
    chooseFileToSave(parent, tr("Export jobs"), "jobs.yaml", [=](const QString &path) {
        exportList<Job>(parent, context.navigator, path,
                        pagesOf(context.connection.api(), &ApiClient::jobs, JobQuery{filter}),
                        [groups = context.connection.groups(), calendars = context.connection.calendars()](
                            const std::vector<Job> &jobs) { return jobFileText(jobs, groups, calendars); });
    });
}

} // namespace carillon
