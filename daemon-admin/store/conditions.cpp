#include "conditions.h"

namespace carillon {

void SqlFilter::add(const QString &term, const SqlValue &value)
{
    if (value.isNull())
        return;
    condition += " AND " + term;
    values.push_back(value);
}

QString sqlContains(const QString &column, const IdSet &ids)
{
    // SQLite limits how many terms a condition has, but not how long a list is.
    constexpr qint64 longestListedRange = 16;
    QStringList terms;
    QStringList listed;
    for (const auto &[first, last] : ids.ranges()) {
        if (last - first >= longestListedRange) {
            terms.append(u"%1 BETWEEN %2 AND %3"_s.arg(column).arg(first).arg(last));
            continue;
        }
        for (qint64 step = 0; step <= last - first; ++step)
            listed.append(QString::number(first + step));
    }
    if (!listed.isEmpty())
        terms.append(u"%1 IN (%2)"_s.arg(column, listed.join(u',')));
    return terms.isEmpty() ? u"1 = 0"_s : u'(' + terms.join(" OR ") + u')';
}

QString sqlIsVisible(const QString &column, const Rights &rights)
{
    QStringList ids{"0"};
    for (const Rights::InGroup &group : rights.groups)
        ids.append(group.id.text());
    return rights.everywhere ? u"1 = 1"_s : u"%1 IN (%2)"_s.arg(column, ids.join(u','));
}

QString sqlIsOneOf(const QString &column, RunStates states)
{
    QStringList numbers;
    for (const RunState state : states.members())
        numbers.append(QString::number(int(state)));
    return u"%1 IN (%2)"_s.arg(column, numbers.join(u','));
}

QString sqlRunsThrough(const Database &database, const QString &index)
{
    return database.either("runs r INDEXED BY %1", "runs r FORCE INDEX (%1)").arg(index);
}

void deleteByIds(Database &database, const QString &table, const std::vector<qint64> &ids)
{
    for (const IdSet &part : IdSet::of(ids).split(rangesPerQuery))
        std::ignore = database.execute("DELETE FROM " + table + " WHERE " + sqlContains("id", part));
}

} // namespace carillon
