#pragma once

#include "job.h"

#include <QHash>

#include <memory>

namespace carillon {

/// Scripts as files, named by their content, so that an edit never touches the file of a run in progress.
class ScriptFiles
{
public:
    /// The file stays at least as long as this is held.
    using Path = std::shared_ptr<const QString>;

    /// Clears out what an earlier process left.
    explicit ScriptFiles(const QString &folder);

    Result<Path> fileFor(const Script &script);

private:
    void removeUnused();

    QString m_folder;
    QHash<QString, Path> m_files;
    qsizetype m_bytesSinceTidying = 0;
};

} // namespace carillon
