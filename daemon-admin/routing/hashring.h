#pragma once

#include "id.h"

#include <QStringList>

#include <map>

namespace carillon {

/// The consistent hash of XXL-JOB, so that a hashed job stays on its executor after a migration.
class HashRing
{
public:
    /// Addresses are hashed exactly as they are spelled.
    explicit HashRing(const QStringList &addresses);

    /// The index of the job's address.
    qsizetype indexFor(JobId job) const;

    static quint32 hash(const QString &text);

private:
    std::map<quint32, qsizetype> m_points;
};

} // namespace carillon
