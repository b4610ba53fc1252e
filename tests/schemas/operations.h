#pragma once

#include "schemabook.h"

namespace carillon {

/// One call of /v1/.
struct Operation
{
    using Describe = std::function<QJsonObject(SchemaBook &)>;

    QString id;
    QByteArray method;
    QByteArray path; ///< As in the admin's table of routes.
    QString summary;
    QByteArray example; ///< Its parameters, as JSON.
    Describe input;     ///< For a GET, the object itself and no reference.
    Describe answer;    ///< None if it is not JSON.
};

/// In an order in which their examples work, from one admin with the group, job and run 1.
std::vector<Operation> allOperations();

} // namespace carillon
