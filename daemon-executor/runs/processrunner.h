#pragma once

#include "runner.h"
#include "scriptfiles.h"
#include "supervisorpool.h"

#include <QProcessEnvironment>

namespace carillon {

/// Runs scripts, and the commands of `commandJobHandler`.
class ProcessRunner final : public Runner
{
public:
    struct Options
    {
        bool isAllowed = true;
        QString supervisorProgram;
        QString supervisorLock;
        QString scriptFolder;
        QString resultFolder;
        QProcessEnvironment environment;
        Duration killGrace{};
    };

    explicit ProcessRunner(const Options &options);

    Result<> check(const Trigger &trigger) const override;
    Result<Stop> start(const Trigger &trigger, RunSetup setup) override;

private:
    Result<QStringList> programFor(const Trigger &trigger) const;

    Options m_options;
    ScriptFiles m_scripts;
    SupervisorPool m_supervisors;
};

} // namespace carillon
