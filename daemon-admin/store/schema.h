#pragma once

#include <QStringList>

namespace carillon {

/// The statements of each migration; the first is number 1. One that has been released never changes.
/// `{id}`, `{text}` and `{table}` stand for what differs between the databases.
const QList<QStringList> &schemaMigrations();

} // namespace carillon
