#pragma once

#include "requests.h"
#include "yamlfile.h"

namespace carillon {

/// A job file that has been read and checked.
struct JobFile
{
    using Reader = std::function<Result<JobFile>()>;

    /// The path "-" is standard input.
    static Result<JobFile> read(const QString &path);

    /// An error of the admin's, with its line if it is about something in the file.
    Error locate(const Error &error) const;

    std::optional<YamlFile> yaml; ///< None if it was made of another kind of file.
    std::shared_ptr<JobSet> set;
    QStringList remarks;
};

/// A file that applies back with no change. It has those of the groups that hold more than their name, and the
/// jobs' calendars.
QByteArray jobFileText(const std::vector<Job> &jobs, const std::vector<Group> &groups, const Calendars &calendars);

} // namespace carillon
