#include "feedstore.h"

namespace carillon {

Result<std::optional<Change>> FeedStore::between(qint64 after, qint64 last)
{
    std::array<QStringList, 3> lists;
    const Result<> read =
        m_database.forEachRow("SELECT group_ids, job_ids, run_ids FROM changes WHERE number > ? AND number <= ?",
                              {after, last}, [&](SqlRow &row) -> Result<> {
                                  for (QStringList &list : lists)
                                      row.read(list.emplace_back());
                                  return {};
                              });
    if (!read)
        return read.error();
    const Result<IdSet> groups = IdSet::parse(lists[0].join(u','));
    const Result<IdSet> jobs = IdSet::parse(lists[1].join(u','));
    const Result<IdSet> runs = IdSet::parse(lists[2].join(u','));
    if (lists[0].size() != last - after || !groups || !jobs || !runs)
        return std::nullopt;
    return Change{last, *groups, *jobs, *runs};
}

void FeedStore::append(const Change &change)
{
    std::ignore = m_database.execute("INSERT INTO changes (number, group_ids, job_ids, run_ids) VALUES (?, ?, ?, ?)",
                                     {change.number, change.groups.text(), change.jobs.text(), change.runs.text()});
    if (change.number % 500 == 0)
        std::ignore = m_database.execute("DELETE FROM changes WHERE number <= ?", {change.number - entriesKept});
}

} // namespace carillon
