#include "httphandler.h"

#include "httpjob.h"
#include "timetext.h"

#include <QScopeGuard>
#include <QUrl>

#include <curl/curl.h>

namespace carillon {

namespace {

constexpr long mostRedirects = 5;
constexpr int pollMilliseconds = 50;

template<auto release>
struct Releaser
{
    void operator()(auto *handle) const { release(handle); }
};

size_t logBody(char *bytes, size_t, size_t size, void *run)
{
    static_cast<RunContext *>(run)->write({bytes, size});
    return size;
}

curl_slist *headerList(const HttpJob &job)
{
    curl_slist *list = curl_slist_append(nullptr, "Expect:");
    for (const auto &[name, value] : job.headers.asKeyValueRange())
        list = curl_slist_append(list, QString(name + ": " + value).toUtf8().constData());
    return list;
}

void configure(CURL *transfer, const HttpJob &job)
{
    curl_easy_setopt(transfer, CURLOPT_URL, QUrl(job.url).toEncoded().constData());
    curl_easy_setopt(transfer, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(transfer, CURLOPT_USERAGENT, "carillon-executor");
    curl_easy_setopt(transfer, CURLOPT_CUSTOMREQUEST, job.method.toLatin1().constData());
    curl_easy_setopt(transfer, CURLOPT_NOBODY, long(job.method == "HEAD"));
    // Repeating a request that changes something, at an address that nobody chose, is not for a scheduler to do.
    curl_easy_setopt(transfer, CURLOPT_FOLLOWLOCATION, long(!job.body));
    curl_easy_setopt(transfer, CURLOPT_MAXREDIRS, mostRedirects);
    if (job.body) {
        curl_easy_setopt(transfer, CURLOPT_POSTFIELDSIZE, long(job.body->size()));
        curl_easy_setopt(transfer, CURLOPT_POSTFIELDS, job.body->constData());
    }
}

curl_off_t bytesMoved(CURL *transfer)
{
    curl_off_t down = 0;
    curl_off_t up = 0;
    curl_easy_getinfo(transfer, CURLINFO_SIZE_DOWNLOAD_T, &down);
    curl_easy_getinfo(transfer, CURLINFO_SIZE_UPLOAD_T, &up);
    return down + up;
}

/// In short turns, so that a kill and a silent server are noticed at once.
Result<CURLcode> perform(CURL *transfer, Duration longestSilence, const RunContext &run, const Clock &clock)
{
    const std::unique_ptr<CURLM, Releaser<curl_multi_cleanup>> driver(curl_multi_init());
    curl_multi_add_handle(driver.get(), transfer);
    const auto detach = qScopeGuard([&] { curl_multi_remove_handle(driver.get(), transfer); });

    SteadyTime heardAt = clock.steady();
    curl_off_t moved = 0;
    for (int active = 1; curl_multi_perform(driver.get(), &active) == CURLM_OK && active > 0;) {
        if (std::exchange(moved, bytesMoved(transfer)) != bytesMoved(transfer))
            heardAt = clock.steady();
        if (run.isCancelled())
            return Error{ErrorCode::NoReply, {}, "the request was cut off"};
        if (clock.steady() - heardAt > longestSilence)
            return Error{ErrorCode::NoReply, {}, "the server was silent for " + formatDuration(longestSilence)};
        curl_multi_poll(driver.get(), nullptr, 0, pollMilliseconds, nullptr);
    }
    int left = 0;
    const CURLMsg *message = curl_multi_info_read(driver.get(), &left);
    return message ? message->data.result : CURLE_FAILED_INIT;
}

Result<long> statusOf(const HttpJob &job, RunContext &run, const Clock &clock)
{
    for (const QString &remark : job.remarks)
        run.log("[carillon: passing over an " + remark.toStdString() + ']');

    std::array<char, CURL_ERROR_SIZE> problem{};
    const std::unique_ptr<curl_slist, Releaser<curl_slist_free_all>> headers(headerList(job));
    const std::unique_ptr<CURL, Releaser<curl_easy_cleanup>> transfer(curl_easy_init());
    configure(transfer.get(), job);
    curl_easy_setopt(transfer.get(), CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(transfer.get(), CURLOPT_ERRORBUFFER, problem.data());
    curl_easy_setopt(transfer.get(), CURLOPT_WRITEFUNCTION, logBody);
    curl_easy_setopt(transfer.get(), CURLOPT_WRITEDATA, &run);

    const Result<CURLcode> code = perform(transfer.get(), job.longestSilence, run, clock);
    if (!code)
        return code.error();
    if (*code != CURLE_OK)
        return Error{
            ErrorCode::NoReply, {}, QString::fromUtf8(problem.front() ? problem.data() : curl_easy_strerror(*code))};
    long status = 0;
    curl_easy_getinfo(transfer.get(), CURLINFO_RESPONSE_CODE, &status);
    return status;
}

} // namespace

Handler makeHttpHandler(const Clock &clock)
{
    return [&clock](RunContext &run) {
        const Result<HttpJob> job = HttpJob::parse(QString::fromStdString(run.info().param));
        const Result<long> status = job ? statusOf(*job, run, clock) : job.error();
        const std::string message =
            status ? "HTTP status " + std::to_string(*status) : status.error().text().toStdString();
        if (!status || *status / 100 != 2)
            throw std::runtime_error(message);
        run.setMessage(message);
    };
}

} // namespace carillon
