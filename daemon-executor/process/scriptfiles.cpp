#include "scriptfiles.h"

#include "datafolder.h"

#include <QCryptographicHash>
#include <QDir>

namespace carillon {

namespace {

// In the order of Language.
constexpr std::array suffixes{".sh"_L1, ".py"_L1, ".py"_L1, ".js"_L1, ".php"_L1, ".ps1"_L1, ".groovy"_L1};

constexpr qsizetype bytesBetweenTidyings = qsizetype(64) << 20;
constexpr qsizetype smallestFileOnDisk = 4096;

} // namespace

ScriptFiles::ScriptFiles(const QString &folder) : m_folder(folder)
{
    QDir(m_folder).removeRecursively();
}

Result<ScriptFiles::Path> ScriptFiles::fileFor(const Script &script)
{
    // Stock admins pass on the carriage returns of an edited script, which a shell takes as part of each command.
    const QByteArray source = script.source.toUtf8().replace("\r\n", "\n");
    const QByteArray digest = QCryptographicHash::hash(source, QCryptographicHash::Sha256).first(16).toHex();
    const QString path = m_folder + u'/' + QLatin1StringView(digest) + suffixes[size_t(script.language)];
    if (const Path known = m_files.value(path); known && QFileInfo(path).size() == source.size())
        return known;

    m_bytesSinceTidying += std::max(source.size(), smallestFileOnDisk);
    if (m_bytesSinceTidying > bytesBetweenTidyings)
        removeUnused();
    if (const Result<> folder = makePrivateFolder(m_folder); !folder)
        return folder.error();
    QFile file(path);
    file.remove();
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered, privateFile) || !writeAll(file, source))
        return Error{ErrorCode::Storage, {}, "cannot write the script's file: " + file.errorString()};
    Path &held = m_files[path];
    if (!held)
        held = std::make_shared<const QString>(path);
    return held;
}

void ScriptFiles::removeUnused()
{
    m_bytesSinceTidying = 0;
    m_files.removeIf([](const auto &entry) { return entry.value().use_count() == 1 && QFile::remove(entry.key()); });
}

} // namespace carillon
