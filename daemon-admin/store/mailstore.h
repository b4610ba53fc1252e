#pragma once

#include "database.h"

namespace carillon {

/// A call from one admin to another, or its reply.
struct Letter
{
    QString recipient;
    QString id; ///< A reply has that of its call.
    bool isCall = true;
    QByteArray content;
};

/// Letters between admins, on MySQL. Whoever removes one, its recipient or its sender, has it alone.
class MailStore
{
public:
    /// An older letter is never delivered, since its sender may have died and could not take it back.
    static constexpr Duration lifetime = 30s;

    explicit MailStore(Database &database) : m_database(database) {}

    Result<std::vector<Letter>> lettersTo(const QString &recipient, bool withCalls);

    /// Part of a transaction.
    void post(const Letter &letter);
    /// Part of a transaction. False if the letter was not there.
    bool remove(const Letter &letter);
    Result<> removeOldLetters();

private:
    Database &m_database;
};

} // namespace carillon
