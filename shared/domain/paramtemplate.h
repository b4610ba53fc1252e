#pragma once

#include "timezone.h"

#include <QMap>

namespace carillon {

/// What a parameter's placeholders stand for.
struct TemplateValues
{
    Instant due;
    TimeZone zone;
    QString result;                         ///< {{result}}
    QMap<QString, QString> resultsByParent; ///< {{result:PARENT}}, by each name that it goes by.
};

/// Fills in {{due}}, {{due-1d:yyyy-MM-dd}}, {{result}} and {{result:PARENT}}. What it fills in is not read again.
Result<QString> expandTemplate(const QString &text, const TemplateValues &values);
bool templateUsesResults(const QString &text);

} // namespace carillon
