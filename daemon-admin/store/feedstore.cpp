#include "feedstore.h"

namespace carillon {

Result<std::optional<FeedEntry>> FeedStore::between(qint64 after, qint64 last)
{
    FeedEntry all{last};
    qint64 found = 0;
    const Result<> read =
        m_database.forEachRow("SELECT parts, is_audited FROM changes WHERE number > ? AND number <= ?", {after, last},
                              [&](SqlRow &row) -> Result<> {
                                  QString text;
                                  bool isAudited = false;
                                  row.read(text, isAudited);
                                  all.isAudited |= isAudited;
                                  const auto parts =
                                      fromJson<std::vector<FeedEntry::InGroup>>(text.toUtf8(), UnknownKeys::Ignore);
                                  if (!parts)
                                      return parts.error();
                                  std::ranges::copy(*parts, std::back_inserter(all.parts));
                                  ++found;
                                  return {};
                              });
    if (!read)
        return read.error();
    return after == last - found ? std::optional(all) : std::nullopt;
}

void FeedStore::append(const FeedEntry &entry)
{
    std::ignore = m_database.execute("INSERT INTO changes (number, parts, is_audited) VALUES (?, ?, ?)",
                                     {entry.number, QString::fromUtf8(toJson(entry.parts)), entry.isAudited});
    if (entry.number % 500 == 0)
        std::ignore = m_database.execute("DELETE FROM changes WHERE number <= ?", {entry.number - entriesKept});
}

} // namespace carillon
