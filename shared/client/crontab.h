#pragma once

#include "requests.h"

#include <QCoreApplication>

namespace carillon {

/// A crontab, as jobs.
struct Crontab
{
    Q_DECLARE_TR_FUNCTIONS(carillon::Crontab)

public:
    enum class Kind {
        User,
        System, ///< A user's name stands before each command.
    };

    struct Options
    {
        QString group;
        TimeZone zone;
        std::optional<Kind> kind; ///< None: as the file's place or content shows.
    };

    /// The path "-" is standard input. A line that is neither a job nor a variable is an error, with "FILE:LINE" as its
    /// subject.
    static Result<Crontab> read(const QString &path, const Options &options);

    JobSet jobs;
    QStringList remarks; ///< What could not be carried over.
};

} // namespace carillon
