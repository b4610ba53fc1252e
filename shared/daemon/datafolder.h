#pragma once

#include "result.h"

#include <QFile>

#include <memory>

namespace carillon {

/// A daemon's data folder: made if it is missing, for its user alone, and locked against a second daemon.
class DataFolder
{
public:
    /// `owner` names the lock, so that an admin and an executor can be given the same folder.
    static Result<DataFolder> open(const QString &path, const QString &owner);

    /// Below the user's own data, for a daemon that is started by hand.
    static QString defaultPath(const QString &owner);

    QString filePath(const QString &name) const;

private:
    QString m_path;
    std::unique_ptr<QFile> m_lock;
};

inline constexpr QFile::Permissions privateFile = QFile::ReadOwner | QFile::WriteOwner;

/// To an unbuffered file. A single write that fills the disk only comes up short; the next one gives the file its
/// error.
bool writeAll(QFileDevice &file, QByteArrayView bytes);

/// Makes a folder that only this user can enter. One that exists stays as it is.
Result<> makePrivateFolder(const QString &path);
/// Replaces a file whole or not at all, on disk before it returns, and readable by this user alone.
Result<> writePrivateFile(const QString &path, const QByteArray &content);

/// A file's new name is durable only once its folder is.
void syncFolderOf(const QString &path);

} // namespace carillon
