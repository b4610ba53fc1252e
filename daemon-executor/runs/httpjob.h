#pragma once

#include "clock.h"
#include "result.h"

#include <QMap>

namespace carillon {

/// The request that `httpJobHandler` makes.
struct HttpJob
{
    QString url;
    QString method = "GET";
    QMap<QString, QString> headers;
    std::optional<QByteArray> body;
    Duration longestSilence = 5s;
    QStringList remarks; ///< On keys and lines that mean nothing. XXL-JOB passes over them too.

    /// Takes the parameter in any form that an XXL-JOB release has had: a URL alone, lines that start with `url:`,
    /// `method:` and `data:`, or a JSON object.
    static Result<HttpJob> parse(const QString &param);

    bool operator==(const HttpJob &) const = default;
};

} // namespace carillon
