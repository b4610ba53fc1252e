#include "servicecredentials.h"

#include "inputfile.h"
#include "text.h"

#include <QDir>

namespace carillon {

namespace {

constexpr auto prefix = "carillon_"_L1;
constexpr qint64 largestCredential = 1 << 20;

} // namespace

Result<ServiceCredentials> ServiceCredentials::find(const QProcessEnvironment &environment, const QStringList &settings)
{
    ServiceCredentials credentials;
    credentials.m_folder = environment.value("CREDENTIALS_DIRECTORY");
    if (credentials.m_folder.isEmpty())
        return credentials;
    for (const QString &file :
         QDir(credentials.m_folder).entryList({prefix + u'*'}, QDir::Files | QDir::CaseSensitive)) {
        const QString setting = file.sliced(prefix.size());
        if (!settings.contains(setting))
            return Error{ErrorCode::Invalid, originOf(setting), unknownChoice("setting", setting, settings)};
        credentials.m_settings.append(setting);
    }
    return credentials;
}

QString ServiceCredentials::pathOf(const QString &setting) const
{
    return QDir(m_folder).filePath(prefix + setting);
}

Result<QString> ServiceCredentials::textOf(const QString &setting) const
{
    const Result<QByteArray> content = readInput(pathOf(setting), largestCredential);
    return content ? Result<QString>(QString::fromUtf8(*content).trimmed()) : content.error();
}

QString ServiceCredentials::originOf(const QString &setting)
{
    return "credential " + setting;
}

} // namespace carillon
