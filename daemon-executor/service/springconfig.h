#pragma once

#include "result.h"

#include <QMap>
#include <QProcessEnvironment>

namespace carillon {

/// A Java program's settings, from a properties file or, by its suffix, a YAML file, without its sections for profiles.
class SpringConfig
{
public:
    static Result<SpringConfig> read(const QString &path, const QProcessEnvironment &environment);

    /// Keys match in any case, with or without hyphens, and a variable such as A_B outranks the key a.b.
    /// Each `${NAME}` or `${NAME:DEFAULT}` is filled in from the environment or from another key.
    Result<QString> value(const QString &key) const;

private:
    bool has(const QString &key) const;
    void addProperties(const QStringList &lines);
    void addYaml(const QString &key, const QJsonValue &value);

    QMap<QString, QString> m_values;
    QProcessEnvironment m_environment;
};

} // namespace carillon
