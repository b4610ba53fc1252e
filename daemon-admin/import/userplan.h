#pragma once

#include "importplan.h"

namespace carillon {

/// By the user's name, of those whose passwords can come over and that Carillon does not have yet.
/// It takes tens of milliseconds for each, so it comes before the transaction.
QHash<QString, QString> wrapPasswords(const StockCatalog &source, const Present &present);

/// After the groups. Users that Carillon has stay as they are.
void planUsers(const StockCatalog &source, const Present &present, const QHash<QString, QString> &hashes,
               ImportPlan &plan);

} // namespace carillon
