#pragma once

#include "httpmessage.h"
#include "result.h"

#include <memory>

namespace carillon {

/// Reads HTTP/1.x messages from a byte stream, one after the other. Keeps Boost.Beast out of every other file.
class HttpParser
{
public:
    enum class Kind { Requests, Responses };

    struct Message
    {
        QByteArray method;
        QByteArray target;
        int status = 0;
        HttpHeaders headers;
        std::optional<qint64> declaredSize;
        QByteArray body; ///< What has come so far. The owner may take bytes out.
        bool hasHead = false;
        bool isComplete = false;
        bool keepAlive = false;
    };

    static constexpr int largestHead = 16 * 1024;

    explicit HttpParser(Kind kind);
    ~HttpParser();

    void append(const QByteArray &bytes);
    bool hasUnparsedBytes() const { return m_parsed < m_input.size(); }

    /// Parses what has been appended. Stops at the end of the head, so that the owner can refuse the body.
    Result<> parse();
    /// Tells that the peer has closed, which ends a response that has no stated length.
    void endOfStream();
    void startNextMessage();

    Message &message() { return m_message; }
    const Message &message() const { return m_message; }

    class Engine;

private:
    Kind m_kind;
    Message m_message;
    std::unique_ptr<Engine> m_engine;
    QByteArray m_input;
    qsizetype m_parsed = 0;
};

QByteArray reasonPhrase(int status);

} // namespace carillon
