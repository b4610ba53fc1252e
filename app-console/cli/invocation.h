#pragma once

#include "apiclient.h"

#include <QCommandLineParser>
#include <QEventLoop>

#include <ranges>

namespace carillon {

template<class Done>
struct ReplyOf;

template<class T>
struct ReplyOf<Callback<T>>
{
    using Type = T;
};

/// One use of a command: its arguments, and the admin. A command has nothing else to do meanwhile, so calls block.
class Invocation
{
public:
    explicit Invocation(const QCommandLineParser &parser) : m_parser(parser) {}

    Result<> connectToAdmin(bool needsToken);
    ApiClient &api() { return *m_api; }
    const Clock &clock() const { return m_clock; }

    QStringList arguments() const { return m_parser.positionalArguments(); }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QStringList values(const QString &option) const { return m_parser.values(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    Result<qint64> number(const QString &option, qint64 fallback, qint64 least, qint64 most) const;

    /// Leaves `target` as it is if the option is not given.
    template<class Parse, class Target>
    Result<> read(const QString &option, Parse parse, Target &target) const
    {
        const Result<> parsed = has(option) ? assignFrom(parse(value(option)), target) : Result<>();
        return parsed ? parsed : parsed.error().within("--" + option);
    }

    template<class Target>
    Result<> readMoment(const QString &option, Target &target) const
    {
        return read(option, [this](const QString &text) { return parseMoment(text, m_clock.now()); }, target);
    }

    Result<Job> findJob(const QString &reference);
    /// Of a first argument that may be left out.
    Result<std::optional<JobId>> jobIfNamed();
    Result<Group> findGroup(const QString &name);
    static Result<RunId> parseRunId(const QString &text);

    /// In which times that are typed for the job are read.
    static Result<TimeZone> zoneOf(const Job &job);
    static void pause(Duration time);
    /// Whether a command that waits should ask again, as during a takeover.
    static bool mayPass(const Error &error);

    /// Makes one call of the ApiClient, and waits for its outcome.
    template<class... Parameters, class... Arguments>
    auto call(void (ApiClient::*method)(Parameters...), const Arguments &...arguments)
    {
        using Reply = ReplyOf<std::tuple_element_t<sizeof...(Parameters) - 1, std::tuple<Parameters...>>>::Type;
        return waitFor<Reply>(
            [&](const QObject *context, const Callback<Reply> &done) { (api().*method)(arguments..., context, done); });
    }

    /// Follows the pages of a list, up to `most` items.
    template<class Item, class Query, class Fetch>
    Result<std::vector<Item>> collect(Query query, qint64 most, Fetch fetch)
    {
        std::vector<Item> items;
        do {
            query.limit = int(std::min<qint64>(most - std::ssize(items), largestPage));
            Result<Page<Item>> page = fetch(query);
            if (!page)
                return page.error();
            items.append_range(std::views::as_rvalue(page->items));
            query.cursor = page->next;
        } while (!query.cursor.isEmpty() && std::ssize(items) < most);
        return items;
    }

    /// Runs the event loop until `begin`, or something that it has set going, calls the callback that it is given.
    template<class T, class Begin>
    static Result<T> waitFor(Begin begin)
    {
        QEventLoop loop;
        std::optional<Result<T>> outcome;
        begin(&loop, [&](Result<T> result) {
            if (!outcome)
                outcome.emplace(std::move(result));
            loop.quit();
        });
        if (!outcome)
            loop.exec();
        return std::move(*outcome);
    }

private:
    const QCommandLineParser &m_parser;
    SystemClock m_clock;
    std::optional<ApiClient> m_api;
};

} // namespace carillon
