#include "mailstore.h"

#include "conditions.h"

namespace carillon {

namespace {

/// Well below the server's max_allowed_packet.
constexpr qsizetype bytesPerRow = qsizetype(512) * 1024;

QString oldestValid()
{
    return sqlMySqlTime + " - " + QString::number(MailStore::lifetime.count());
}

} // namespace

Result<std::vector<Letter>> MailStore::lettersTo(const QString &recipient, bool withCalls)
{
    std::vector<Letter> letters;
    bool hasStart = false;
    const Result<> read = m_database.forEachRow(
        "SELECT letter, is_call, part, content FROM mail WHERE recipient = ? AND is_call <= ? AND posted_at > "
            + oldestValid() + " ORDER BY letter, is_call, part",
        {recipient, withCalls}, [&](SqlRow &row) -> Result<> {
            Letter letter{recipient};
            int part = 0;
            QString content;
            row.read(letter.id, letter.isCall, part, content);
            if (part == 0)
                letters.push_back(letter);
            // The first part of a long letter is too old before the others are.
            hasStart = !letters.empty() && letters.back().id == letter.id;
            if (hasStart)
                letters.back().content += QByteArray::fromBase64(content.toLatin1());
            return {};
        });
    return read ? Result<std::vector<Letter>>(std::move(letters)) : read.error();
}

void MailStore::post(const Letter &letter)
{
    for (qsizetype part = 0; part * bytesPerRow < letter.content.size(); ++part) {
        const QByteArray content = letter.content.mid(part * bytesPerRow, bytesPerRow).toBase64();
        // A reply is posted again if it is not known to have been committed.
        std::ignore =
            m_database.execute("INSERT IGNORE INTO mail VALUES (?, ?, ?, ?, " + sqlMySqlTime + ", ?)",
                               {letter.recipient, letter.id, letter.isCall, part, QString::fromLatin1(content)});
    }
}

bool MailStore::remove(const Letter &letter)
{
    const Result<int> rows = m_database.execute("DELETE FROM mail WHERE recipient = ? AND letter = ? AND is_call = ?",
                                                {letter.recipient, letter.id, letter.isCall});
    return rows && *rows > 0;
}

Result<> MailStore::removeOldLetters()
{
    return withoutCount(m_database.execute("DELETE FROM mail WHERE posted_at < " + oldestValid() + " - 60000"));
}

} // namespace carillon
