#pragma once

#include "daemontls.h"
#include "runqueue.h"

#include <QUrl>

namespace carillon {

struct ExecutorSettings
{
    QString dataFolder;
    ListenAddress listen;
    QList<QUrl> admins;
    QString group;
    QString advertise;
    std::optional<QByteArray> token; ///< Always there once loaded.
    bool allowsWeakToken = false;
    DaemonTls tls;
    bool allowsScripts = true;
    RunQueue::Limits runLimits;
    LogLimits logLimits;
    Duration killGrace{};
    Duration stopTimeout{};
    QByteArray metricsToken;

    /// From these flags, and this process's variables and config file.
    static Result<ExecutorSettings> load(const QStringList &arguments);
};

} // namespace carillon
