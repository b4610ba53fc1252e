#pragma once

#include "jobfile.h"
#include "widgets/question.h"

namespace carillon {

/// Asks what a crontab does not say about its jobs.
class CrontabQuestion : public Question
{
    Q_OBJECT

public:
    /// `chosen` gets what reads the file as a job file, on any thread.
    CrontabQuestion(QWidget *parent, const QString &path, const QStringList &groups,
                    const std::function<void(const JobFile::Reader &)> &chosen);
};

} // namespace carillon
