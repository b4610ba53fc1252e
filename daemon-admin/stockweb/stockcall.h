#pragma once

#include "routes.h"

namespace carillon {

// How a call to one of XXL-JOB's endpoints is read and answered.

/// The fields of the query and of the body, which is a form of either kind or JSON. Like XXL-JOB, it takes an empty
/// field for a missing one.
Result<QJsonValue> stockFieldsOf(const HttpRequest &request);

/// Of a field that rows have under two names. A client that posts a row back has changed the one that it knows.
QString eitherSpelling(const QString &one, const QString &other, const QString &stored = {});

/// That of the last import, or else this machine's.
Result<TimeZone> stockZone(Database &database);
/// As XXL-JOB writes a time in a row.
QString stockTime(Instant time);

template<class Tag>
struct IdForm
{
    Id<Tag> id;
};

template<class Tag>
inline constexpr auto jsonFields<IdForm<Tag>> = std::tuple{requiredField("id", &IdForm<Tag>::id)};

/// The payload's key changed in XXL-JOB 3.3, so it goes under both.
template<class T>
struct StockReply
{
    std::optional<T> payload;
    int code = wireSuccess;
    std::optional<QString> message;
    bool isSuccess = true;
};

template<class T>
inline constexpr auto jsonFields<StockReply<T>> =
    std::tuple{field("code", &StockReply<T>::code), field("msg", &StockReply<T>::message),
               field("success", &StockReply<T>::isSuccess), field("content", &StockReply<T>::payload),
               field("data", &StockReply<T>::payload)};

template<class T>
HttpResponse stockResponseOf(const Result<T> &result)
{
    if (!result)
        return Envelope::failure(result.error().text()).toResponse();
    if constexpr (std::is_void_v<T>)
        return HttpResponse::json(toJson(StockReply<QString>()));
    else if constexpr (std::is_same_v<T, HttpResponse>)
        return *result;
    else
        return HttpResponse::json(toJson(StockReply<T>{*result}));
}

template<class T>
Result<> withoutPayload(const Result<T> &result)
{
    return result ? Result<>() : result.error();
}

template<class Form>
ApiHandler stockHandler(std::function<void(const ApiCall &, const Form &)> handle)
{
    return [handle = std::move(handle)](const ApiCall &call) {
        const Result<QJsonValue> fields = stockFieldsOf(call.request);
        if (const Result<Form> form = fields ? fromJson<Form>(*fields, UnknownKeys::Ignore) : fields.error())
            handle(call, *form);
        else
            call.responder.send(stockResponseOf(Result<>(form.error())));
    };
}

/// Answers with what the rule returns, once that is committed.
template<class T, class Form>
ApiHandler committing(const Services &services, Result<T> (*rule)(SchedulerState &, const Actor &, const Form &))
{
    return stockHandler<Form>([&services, rule](const ApiCall &call, const Form &form) {
        services.scheduler.submit<T>(
            [rule, form, actor = call.actor](SchedulerState &state) { return rule(state, actor, form); },
            &services.scheduler,
            [responder = call.responder](const Result<T> &result) { responder.send(stockResponseOf(result)); });
    });
}

template<class T, class Form>
ApiHandler reading(const Services &services, Result<T> (*query)(Database &, const Rights &, Instant now, const Form &))
{
    return stockHandler<Form>([&services, query](const ApiCall &call, const Form &form) {
        services.readers.run([query, form, rights = call.actor.rights, now = services.clock.now()](
                                 Database &database) { return stockResponseOf(query(database, rights, now, form)); },
                             &services.scheduler,
                             [responder = call.responder](const HttpResponse &response) { responder.send(response); });
    });
}

/// It takes any method.
ApiRoute webRoute(const QByteArray &path, ApiHandler handler, Work work, Access access = Access::User,
                  qint64 largestBody = ApiRoute::smallBody);

} // namespace carillon
