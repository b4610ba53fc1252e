#pragma once

#include <QByteArray>

namespace carillon {

/// The same values as block YAML, with the keys in their order and text of several lines as a literal block.
QByteArray yamlOfJson(const QByteArray &json);

} // namespace carillon
