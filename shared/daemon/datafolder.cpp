#include "datafolder.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace carillon {

Result<DataFolder> DataFolder::open(const QString &path, const QString &owner)
{
    DataFolder folder;
    folder.m_path = QDir(path).absolutePath();
    if (const Result<> made = makePrivateFolder(folder.m_path); !made)
        return Error{ErrorCode::Invalid, "--data", made.error().text()};
    if (access(QFile::encodeName(folder.m_path).constData(), W_OK) != 0)
        return Error{ErrorCode::Invalid, "--data", folder.m_path + ": " + qt_error_string(errno)};

    // The kernel releases this lock with the process, so no crash can leave a stale one.
    folder.m_lock = std::make_unique<QFile>(folder.filePath(owner + ".lock"));
    // Root would get in, and leave files that the daemon's own user cannot open.
    if (const QFileInfo lock(*folder.m_lock); geteuid() == 0 && lock.exists() && lock.ownerId() != 0)
        return Error{ErrorCode::Conflict, folder.m_path,
                     "is the folder of the user " + lock.owner() + "; run this as that user, not as root"};
    if (!folder.m_lock->open(QIODevice::ReadWrite, privateFile))
        return Error{ErrorCode::Storage, folder.m_lock->fileName(), folder.m_lock->errorString()};
    if (flock(folder.m_lock->handle(), LOCK_EX | LOCK_NB) != 0)
        return Error{ErrorCode::Conflict, folder.m_path, "another " + owner + " is using this folder"};
    return folder;
}

QString DataFolder::defaultPath(const QString &owner)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/carillon/" + owner;
}

QString DataFolder::filePath(const QString &name) const
{
    return m_path + u'/' + name;
}

bool writeAll(QFileDevice &file, QByteArrayView bytes)
{
    for (qint64 written = 0; !bytes.isEmpty() && (written = file.write(bytes.data(), bytes.size())) > 0;)
        bytes = bytes.sliced(written);
    return bytes.isEmpty();
}

Result<> makePrivateFolder(const QString &path)
{
    const QFileInfo folder(path);
    if (folder.isDir())
        return {};
    QDir().mkpath(folder.path());
    if (mkdir(QFile::encodeName(path).constData(), S_IRWXU) != 0 && (errno != EEXIST || !QFileInfo(path).isDir()))
        return Error{ErrorCode::Storage, path, "cannot make the folder: " + qt_error_string(errno)};
    return {};
}

Result<> writePrivateFile(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    // Qt's commit ignores a failed sync.
    const bool written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.setPermissions(privateFile)
        && writeAll(file, content) && fsync(file.handle()) == 0 && file.commit();
    if (!written)
        return Error{ErrorCode::Storage, path,
                     file.error() == QFile::NoError ? qt_error_string(errno) : file.errorString()};

    syncFolderOf(path);
    return {};
}

void syncFolderOf(const QString &path)
{
    if (const int folder = ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

} // namespace carillon
