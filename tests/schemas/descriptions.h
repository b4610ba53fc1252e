#pragma once

#include <QJsonObject>

#include <map>

namespace carillon {

QJsonObject jobFileSchema();
QJsonObject openApiDescription();
/// "/v1/jobs/{id}" for "/v1/jobs/{}".
QString openApiPathOf(const QByteArray &route);

/// The content of both, by their path in the source tree.
std::map<QString, QByteArray> schemaFiles();

} // namespace carillon
