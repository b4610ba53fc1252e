#pragma once

#include "result.h"

#include <QJsonValue>

namespace carillon {

/// A YAML or JSON file as JSON values. YAML scalars stay text, so `007` and `no` mean what they say.
/// The subject of each error is "FILE:LINE".
class YamlFile
{
public:
    /// The path "-" is standard input.
    static Result<YamlFile> read(const QString &path);
    static Result<YamlFile> parse(const QString &name, const QByteArray &bytes);

    const QJsonValue &root() const { return m_root; }

    /// Takes an error whose subject is a path into this file, such as `jobs[2].timeout`, and says on which line it is.
    Error locate(const Error &error) const;

private:
    QString m_name;
    QByteArray m_bytes;
    QJsonValue m_root;
};

} // namespace carillon
