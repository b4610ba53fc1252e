#pragma once

#include "database.h"
#include "httpmessage.h"
#include "keypair.h"

namespace carillon {

/// A request on its way to the leader, or from another admin.
struct RelayedCall
{
    QString id;
    QString peer; ///< The other admin's id, which is its public key.
    HttpRequest request;
};

struct RelayedReply
{
    QString id;
    QString peer;
    std::optional<HttpResponse> response; ///< None if the leader may have lost the call.
};

struct OutgoingMail
{
    std::vector<RelayedCall> calls;
    std::vector<RelayedCall> withdrawals;
    std::vector<RelayedReply> replies;
    bool takesCalls = false;
};

struct IncomingMail
{
    std::vector<RelayedCall> calls;
    std::vector<RelayedReply> replies;
    QStringList withdrawn; ///< Those that nobody had taken.
    Result<> committed;    ///< If not, only the replies may be acted on.
};

/// Posts and collects letters in one transaction. Each is sealed for its recipient, because calls carry tokens,
/// passwords and secrets, which the database and its logs must not hold.
IncomingMail exchangeMail(Database &database, const KeyPair &self, const OutgoingMail &outgoing);

} // namespace carillon
