#pragma once

#include "result.h"

#include <QMap>
#include <QProcessEnvironment>

namespace carillon {

/// A Java program's settings, from a properties file or, by its suffix, a YAML file.
class SpringConfig
{
public:
    static Result<SpringConfig> read(const QString &path, const QProcessEnvironment &environment);

    /// Keys match in any case, with or without hyphens.
    bool has(const QString &key) const;
    /// With each `${NAME}` or `${NAME:DEFAULT}` filled in from the environment or from another key.
    Result<QString> value(const QString &key) const;

private:
    void addProperties(const QStringList &lines);
    void addYaml(const QString &key, const QJsonValue &value);

    QMap<QString, QString> m_values;
    QProcessEnvironment m_environment;
};

} // namespace carillon
