#include "jobfilteroptions.h"

namespace carillon {

QList<QCommandLineOption> jobFilterOptions()
{
    return {{"group", "Only this group's.", "GROUP"},
            {"label", "Only those with this label; given several times, with any of them.", "LABEL"},
            {"state", "Only those that are: " + allNamesOf<JobState>().join(", ") + u'.', "STATE"},
            {"owner", "Only those with this in their owner.", "TEXT"},
            {"handler", "Only those with this in their handler, or in their script's language.", "TEXT"}};
}

Result<std::vector<Job>> jobsAskedFor(Invocation &invocation, JobQuery query, qint64 most)
{
    query.filter = {.group = invocation.value("group"),
                    .search = invocation.arguments().value(0),
                    .owner = invocation.value("owner"),
                    .handler = invocation.value("handler"),
                    .labels = invocation.values("label").join(u',')};
    if (const Result<> state = invocation.read("state", parseEnum<JobState>, query.filter.state); !state)
        return state.error();
    return invocation.collect<Job>(query, most,
                                   [&](const JobQuery &page) { return invocation.call(&ApiClient::jobs, page); });
}

} // namespace carillon
