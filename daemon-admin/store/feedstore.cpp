#include "feedstore.h"

namespace carillon {

Result<std::optional<FeedEntry>> FeedStore::between(qint64 after, qint64 last)
{
    FeedEntry all{.number = last, .count = 0};
    const Result<> read =
        m_database.forEachRow("SELECT parts, is_audited, changes_access FROM changes WHERE number > ? AND number <= ?",
                              {after, last}, [&](SqlRow &row) -> Result<> {
                                  QString text;
                                  bool isAudited = false;
                                  bool changesAccess = false;
                                  row.read(text, isAudited, changesAccess);
                                  all.isAudited |= isAudited;
                                  all.changesAccess |= changesAccess;
                                  const auto parts =
                                      fromJson<std::vector<FeedEntry::InGroup>>(text.toUtf8(), UnknownKeys::Ignore);
                                  if (!parts)
                                      return parts.error();
                                  all.parts.append_range(*parts);
                                  ++all.count;
                                  return {};
                              });
    if (!read)
        return read.error();
    return after == last - all.count ? std::optional(all) : std::nullopt;
}

Result<std::optional<qint64>> FeedStore::epochOf(qint64 number)
{
    return m_database.selectNumber("SELECT epoch FROM changes WHERE number = ?", {number});
}

void FeedStore::append(const FeedEntry &entry, qint64 epoch)
{
    std::ignore = m_database.execute(
        "INSERT INTO changes VALUES (?, ?, ?, ?, ?)",
        {entry.number, epoch, QString::fromUtf8(toJson(entry.parts)), entry.isAudited, entry.changesAccess});
    if (entry.number % 500 == 0)
        std::ignore = m_database.execute("DELETE FROM changes WHERE number <= ?", {entry.number - entriesKept});
}

} // namespace carillon
