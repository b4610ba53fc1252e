#pragma once

#include "result.h"

#include <QJsonValue>

namespace carillon {

/// Reads one bare Hessian 2 value as JSON, an object as its fields by name. It takes only the types and classes that
/// XXL-JOB's messages have, and bounds their depth and their size with back-references written out.
Result<QJsonValue> readHessian(QByteArrayView bytes);

} // namespace carillon
