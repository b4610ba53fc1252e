#include "hashring.h"

#include "dialect.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace carillon {

namespace {

/// An address without a scheme comes from XXL-JOB 2.1, which had fewer.
int pointsOf(const QString &address)
{
    return hasScheme(address) ? 100 : 5;
}

} // namespace

HashRing::HashRing(const QStringList &addresses)
{
    for (qsizetype index = 0; index < addresses.size(); ++index) {
        for (int point = pointsOf(addresses[index]) - 1; point >= 0; --point)
            m_points[hash("SHARD-" + addresses[index] + "-NODE-" + QString::number(point))] = index;
    }
}

qsizetype HashRing::indexFor(JobId job) const
{
    const auto point = m_points.lower_bound(hash(job.text()));
    return (point == m_points.end() ? m_points.begin() : point)->second;
}

quint32 HashRing::hash(const QString &text)
{
    return qFromLittleEndian<quint32>(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).constData());
}

} // namespace carillon
