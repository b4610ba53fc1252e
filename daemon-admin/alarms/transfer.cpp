#include "transfer.h"

#include "version.h"

#include <QBuffer>
#include <QUrl>

#include <curl/curl.h>

namespace carillon {

namespace {

constexpr std::chrono::seconds longestTransfer = 30s;
constexpr qsizetype largestReply = qsizetype(64) * 1024;

using StringList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

StringList listOf(const QByteArrayList &lines)
{
    curl_slist *list = nullptr;
    for (const QByteArray &line : lines)
        list = curl_slist_append(list, line.constData());
    return {list, curl_slist_free_all};
}

int isCancelledNow(void *flag, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return static_cast<const std::atomic<bool> *>(flag)->load() ? 1 : 0;
}

size_t keepStart(char *bytes, size_t, size_t size, void *target)
{
    auto *kept = static_cast<QByteArray *>(target);
    kept->append(bytes, std::min(qsizetype(size), largestReply - kept->size()));
    return size;
}

/// A mail server's replies come as headers, and the one that refuses says more than libcurl's code for it.
size_t keepRefusal(char *bytes, size_t, size_t size, void *target)
{
    if (size > 0 && (bytes[0] == '4' || bytes[0] == '5'))
        *static_cast<QByteArray *>(target) = QByteArray(bytes, qsizetype(size)).trimmed();
    return size;
}

size_t readFrom(char *bytes, size_t, size_t size, void *source)
{
    return size_t(static_cast<QBuffer *>(source)->read(bytes, qint64(size)));
}

class Transfer
{
public:
    Transfer(const QUrl &url, const QString &authorities, const std::atomic<bool> &isCancelled)
    {
        set(CURLOPT_URL, url.toEncoded().constData());
        set(CURLOPT_PROTOCOLS_STR, "http,https,smtp,smtps");
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_TIMEOUT, long(longestTransfer.count()));
        set(CURLOPT_ERRORBUFFER, m_problem.data());
        set(CURLOPT_NOPROGRESS, 0L);
        set(CURLOPT_XFERINFOFUNCTION, isCancelledNow);
        set(CURLOPT_XFERINFODATA, &isCancelled);
        if (QByteArray pem = authorities.toUtf8(); !pem.isEmpty()) {
            curl_blob blob{pem.data(), size_t(pem.size()), CURL_BLOB_COPY};
            set(CURLOPT_CAINFO_BLOB, &blob);
            set(CURLOPT_CAINFO, nullptr);
            set(CURLOPT_CAPATH, nullptr);
        }
    }

    template<class Value>
    void set(CURLoption option, Value value)
    {
        curl_easy_setopt(m_handle.get(), option, value);
    }

    template<class Value>
    Value get(CURLINFO what) const
    {
        Value value{};
        curl_easy_getinfo(m_handle.get(), what, &value);
        return value;
    }

    Result<> perform()
    {
        const CURLcode code = curl_easy_perform(m_handle.get());
        if (code == CURLE_OK)
            return {};
        return Error{ErrorCode::Protocol,
                     {},
                     QString::fromUtf8(m_problem.front() ? m_problem.data() : curl_easy_strerror(code))};
    }

private:
    std::array<char, CURL_ERROR_SIZE> m_problem{};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> m_handle{curl_easy_init(), curl_easy_cleanup};
};

} // namespace

Result<HttpResponse> postJson(const WebhookRequest &request, const QString &authorities,
                              const std::atomic<bool> &isCancelled)
{
    QByteArrayList lines{"Content-Type: application/json; charset=utf-8",
                         "Expect:", "User-Agent: carillon-admin/" + productVersion().toLatin1()};
    for (const HttpHeader &header : request.headers)
        lines.append(header.name + ": " + header.value);
    const StringList headers = listOf(lines);

    HttpResponse response;
    Transfer transfer(QUrl(request.url), authorities, isCancelled);
    transfer.set(CURLOPT_HTTPHEADER, headers.get());
    transfer.set(CURLOPT_POSTFIELDSIZE, long(request.body.size()));
    transfer.set(CURLOPT_POSTFIELDS, request.body.constData());
    transfer.set(CURLOPT_WRITEFUNCTION, keepStart);
    transfer.set(CURLOPT_WRITEDATA, &response.body);
    if (const Result<> done = transfer.perform(); !done)
        return done.error();
    response.status = int(transfer.get<long>(CURLINFO_RESPONSE_CODE));
    response.headers = {{"Retry-After", QByteArray::number(qint64(transfer.get<curl_off_t>(CURLINFO_RETRY_AFTER)))}};
    return response;
}

Result<> submitMail(const ChannelSpec &channel, const ChannelAccess &access, const QString &to, const QByteArray &mail,
                    const std::atomic<bool> &isCancelled)
{
    QUrl url(access.server());
    const bool isPlain = url.scheme() == "smtp+plain";
    if (isPlain)
        url.setScheme("smtp");
    else if (url.scheme() == "smtp")
        url.setPort(url.port(587));

    const StringList recipients = listOf({'<' + to.toUtf8() + '>'});
    QBuffer source;
    source.setData(mail);
    source.open(QIODevice::ReadOnly);
    QByteArray refusal;

    Transfer transfer(url, channel.authorities, isCancelled);
    transfer.set(CURLOPT_USE_SSL, long(isPlain ? CURLUSESSL_NONE : CURLUSESSL_ALL));
    if (!channel.user.isEmpty()) {
        transfer.set(CURLOPT_USERNAME, channel.user.toUtf8().constData());
        transfer.set(CURLOPT_PASSWORD, access.secret.toUtf8().constData());
    }
    transfer.set(CURLOPT_MAIL_FROM, QByteArray('<' + channel.from.toUtf8() + '>').constData());
    transfer.set(CURLOPT_MAIL_RCPT, recipients.get());
    transfer.set(CURLOPT_UPLOAD, 1L);
    transfer.set(CURLOPT_READFUNCTION, readFrom);
    transfer.set(CURLOPT_READDATA, &source);
    transfer.set(CURLOPT_HEADERFUNCTION, keepRefusal);
    transfer.set(CURLOPT_HEADERDATA, &refusal);
    const Result<> done = transfer.perform();
    if (done || refusal.isEmpty())
        return done;
    return Error{ErrorCode::Protocol, {}, "the mail server said: " + QString::fromUtf8(refusal)};
}

} // namespace carillon
