#pragma once

#include "result.h"

#include <QProcessEnvironment>

namespace carillon {

/// The settings that systemd hands to a service as files: `carillon_NAME` in `$CREDENTIALS_DIRECTORY`. The prefix keeps
/// them apart from the credentials of a service that embeds the executor.
class ServiceCredentials
{
public:
    /// Refuses a credential that is for none of these settings.
    static Result<ServiceCredentials> find(const QProcessEnvironment &environment, const QStringList &settings);

    bool has(const QString &setting) const { return m_settings.contains(setting); }
    QString pathOf(const QString &setting) const;
    /// Without the line break at its end.
    Result<QString> textOf(const QString &setting) const;
    /// For messages.
    static QString originOf(const QString &setting);

private:
    QString m_folder;
    QStringList m_settings;
};

} // namespace carillon
