#include "inputfile.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace carillon {

QString nameOfInput(const QString &path)
{
    return path == "-" ? u"standard input"_s : path;
}

Result<QByteArray> readInput(const QString &path, qint64 largest)
{
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return Error{ErrorCode::NotFound, path, file.errorString()};
    QByteArray bytes;
    for (QByteArray block; !(block = file.read(1 << 20)).isEmpty();) {
        bytes += block;
        if (std::max<qint64>(bytes.size(), file.size()) > largest)
            return Error{ErrorCode::TooLarge, path, u"is larger than the limit of %1 MiB"_s.arg(largest >> 20)};
    }
    if (file.error() != QFile::NoError)
        return Error{ErrorCode::Storage, path, file.errorString()};
    return bytes;
}

Result<QStringList> readInputLines(const QString &path, qint64 largest)
{
    static const QRegularExpression lineEnd(R"(\r*+\n|\r++)");
    const Result<QByteArray> bytes = readInput(path, largest);
    if (!bytes)
        return bytes.error();
    QStringDecoder decode(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    return QString(decode(*bytes)).split(lineEnd);
}

} // namespace carillon
