#include "importreport.h"

namespace carillon {

namespace {

constexpr std::array headings{
    "Time zones",
    "Credentials",
    "Not imported",
    "Values that Carillon cannot take",
    "Duplicate names",
    "Children",
    "Scripts that depend on their executor",
    "Jobs whose fires will differ",
    "Different here and in XXL-JOB",
    "Lately changed or fired in XXL-JOB but off there now, so the cut-over will not start them",
    "Due times of the last week that XXL-JOB's log has no run for",
    "Due times of the last week that XXL-JOB fired twice",
};

QString describe(const ApplyTally &tally)
{
    return u"%1 new, %2 updated, %3 left as they are"_s.arg(tally.created).arg(tally.updated).arg(tally.unchanged);
}

} // namespace

void ImportReport::note(Topic topic, const QString &subject, const QString &finding)
{
    findings[topic].append(printable(subject + ": " + finding));
}

void ImportReport::note(Topic topic, const StockJobRow &job, const QString &finding)
{
    note(topic, "job " + job.id.text() + u' ' + quoted(job.job.description), finding);
}

QString ImportReport::text() const
{
    QStringList lines{"From the tables of XXL-JOB " + version,
                      "Groups: " + describe(groups),
                      "Jobs: " + describe(jobs),
                      u"Jobs that await the cut-over: %1"_s.arg(jobsAwaitingCutOver),
                      u"Earlier versions of scripts: %1"_s.arg(scriptVersions),
                      "Users: " + describe(users),
                      u"Days with totals: %1"_s.arg(days),
                      "Runs: " + (runs ? QString::number(*runs) : u"none, without --history"_s),
                      "Next run id: " + nextRun.text()};
    for (const auto &[topic, items] : findings)
        lines << QString() << QLatin1StringView(headings[size_t(topic)]) + u':' << "  " + items.join("\n  ");
    return lines.join(u'\n') + u'\n';
}

} // namespace carillon
