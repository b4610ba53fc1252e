#include "httpparser.h"

#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/status.hpp>

namespace carillon {

namespace http = boost::beast::http;
using boost::beast::error_code;
using boost::beast::string_view;

class HttpParser::Engine
{
public:
    virtual ~Engine() = default;
    virtual size_t consume(QByteArrayView bytes, error_code &error) = 0;
    virtual void endOfStream() = 0;
};

namespace {

QByteArray bytesOf(string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

template<bool isRequest>
class BeastEngine final : public HttpParser::Engine, private http::basic_parser<isRequest>
{
public:
    explicit BeastEngine(HttpParser::Message &message) : m_message(message)
    {
        this->header_limit(HttpParser::largestHead);
        this->body_limit(std::numeric_limits<qint64>::max());
    }

    size_t consume(QByteArrayView bytes, error_code &error) override
    {
        return this->put(boost::asio::const_buffer(bytes.data(), bytes.size()), error);
    }

    void endOfStream() override
    {
        error_code incomplete;
        if (m_message.hasHead && !m_message.isComplete)
            this->put_eof(incomplete);
    }

private:
    void on_request_impl(http::verb, string_view method, string_view target, int, error_code &) override
    {
        m_message.method = bytesOf(method);
        m_message.target = bytesOf(target);
    }
    void on_response_impl(int status, string_view, int, error_code &) override { m_message.status = status; }
    void on_field_impl(http::field, string_view name, string_view value, error_code &) override
    {
        m_message.headers.append({bytesOf(name), bytesOf(value)});
    }
    void on_header_impl(error_code &) override
    {
        m_message.hasHead = true;
        m_message.keepAlive = this->keep_alive();
        if (const auto size = this->content_length())
            m_message.declaredSize = qint64(*size);
    }
    void on_body_init_impl(const boost::optional<std::uint64_t> &, error_code &) override {}
    size_t on_body_impl(string_view bytes, error_code &) override
    {
        m_message.body.append(bytes.data(), qsizetype(bytes.size()));
        return bytes.size();
    }
    void on_chunk_header_impl(std::uint64_t, string_view, error_code &) override {}
    size_t on_chunk_body_impl(std::uint64_t, string_view bytes, error_code &error) override
    {
        return on_body_impl(bytes, error);
    }
    void on_finish_impl(error_code &) override { m_message.isComplete = true; }

    HttpParser::Message &m_message;
};

} // namespace

HttpParser::HttpParser(Kind kind) : m_kind(kind)
{
    startNextMessage();
}

HttpParser::~HttpParser() = default;

void HttpParser::append(const QByteArray &bytes)
{
    m_input = hasUnparsedBytes() ? m_input.sliced(m_parsed) + bytes : bytes;
    m_parsed = 0;
}

Result<> HttpParser::parse()
{
    const bool hadHead = m_message.hasHead;
    while (hasUnparsedBytes() && !m_message.isComplete && m_message.hasHead == hadHead) {
        error_code error;
        m_parsed += qsizetype(m_engine->consume(QByteArrayView(m_input).sliced(m_parsed), error));
        // Beast puts no limit on the line that starts a chunk.
        const bool isOverlong = error == http::error::need_more && m_input.size() - m_parsed > largestHead;
        if (error == http::error::header_limit || isOverlong)
            return Error{ErrorCode::TooLarge, {}, u"the headers are larger than %1 bytes"_s.arg(largestHead)};
        if (error == http::error::need_more)
            break;
        if (error)
            return Error{ErrorCode::Protocol, {}, "not valid HTTP: " + QString::fromStdString(error.message())};
    }
    if (!hasUnparsedBytes())
        append({});
    return {};
}

void HttpParser::endOfStream()
{
    m_engine->endOfStream();
}

void HttpParser::startNextMessage()
{
    m_message = {};
    if (m_kind == Kind::Requests)
        m_engine = std::make_unique<BeastEngine<true>>(m_message);
    else
        m_engine = std::make_unique<BeastEngine<false>>(m_message);
}

QByteArray reasonPhrase(int status)
{
    return bytesOf(http::obsolete_reason(http::int_to_status(status)));
}

} // namespace carillon
