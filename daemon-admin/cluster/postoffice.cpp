#include "postoffice.h"

#include "jsonvalues.h"
#include "mailstore.h"

#include <QDataStream>
#include <QIODevice>

namespace carillon {

// For QDataStream to find when it writes a list.

static QDataStream &operator<<(QDataStream &stream, const HttpHeader &header)
{
    return stream << header.name << header.value;
}

static QDataStream &operator>>(QDataStream &stream, HttpHeader &header)
{
    return stream >> header.name >> header.value;
}

namespace {

/// Fixed, since admins of two versions meet in a rolling upgrade.
constexpr int streamVersion = QDataStream::Qt_6_4;
constexpr int noStatus = 0;

template<class... Fields>
Result<> post(MailStore &store, Letter letter, const Fields &...fields)
{
    QByteArray plain;
    QDataStream stream(&plain, QIODevice::WriteOnly);
    stream.setVersion(streamVersion);
    (stream << ... << fields);
    const Result<> sealed = assignFrom(KeyPair::seal(qCompress(plain, 1), letter.recipient), letter.content);
    if (sealed)
        store.post(letter);
    return sealed;
}

template<class... Fields>
bool read(const KeyPair &self, const Letter &letter, Fields &...fields)
{
    const Result<QByteArray> plain = self.open(letter.content);
    QDataStream stream(plain ? qUncompress(*plain) : QByteArray());
    stream.setVersion(streamVersion);
    return (stream >> ... >> fields).status() == QDataStream::Ok;
}

Result<> postAll(MailStore &store, const KeyPair &self, const OutgoingMail &outgoing)
{
    for (const auto &[id, peer, request] : outgoing.calls) {
        if (const Result<> posted = post(store, {peer, id, true}, self.publicKey(), request.method, request.path,
                                         request.query, request.headers, request.peer, request.body);
            !posted)
            return posted;
    }
    for (const RelayedReply &reply : outgoing.replies) {
        const HttpResponse response = reply.response.value_or(HttpResponse{noStatus});
        std::ignore = post(store, {reply.peer, reply.id, false}, response.status, response.headers, response.body);
    }
    return {};
}

void collect(MailStore &store, const KeyPair &self, const Letter &letter, IncomingMail &incoming)
{
    const bool isOurs = store.remove(letter);
    if (letter.isCall) {
        RelayedCall call{letter.id};
        auto &[method, path, query, headers, body, peer] = call.request;
        if (isOurs && read(self, letter, call.peer, method, path, query, headers, peer, body))
            incoming.calls.push_back(std::move(call));
    } else if (HttpResponse response; read(self, letter, response.status, response.headers, response.body)) {
        incoming.replies.push_back(
            {letter.id, {}, response.status == noStatus ? std::nullopt : std::optional(response)});
    }
}

} // namespace

IncomingMail exchangeMail(Database &database, const KeyPair &self, const OutgoingMail &outgoing)
{
    MailStore store(database);
    const Result<std::vector<Letter>> letters = store.lettersTo(self.publicKey(), outgoing.takesCalls);
    if (!letters)
        return {.committed = letters.error()};
    IncomingMail incoming;
    if (letters->empty() && outgoing.calls.empty() && outgoing.withdrawals.empty() && outgoing.replies.empty())
        return incoming;

    incoming.committed = database.transaction([&] {
        for (const RelayedCall &call : outgoing.withdrawals) {
            if (store.remove({call.peer, call.id, true}))
                incoming.withdrawn.append(call.id);
        }
        for (const Letter &letter : *letters)
            collect(store, self, letter, incoming);
        return postAll(store, self, outgoing);
    });

    return incoming;
}

} // namespace carillon
