#pragma once

#include "actor.h"
#include "apiformat.h"
#include "httpresponder.h"

namespace carillon {

/// A request that has found its route and passed its access check.
struct ApiCall
{
    HttpRequest request;
    HttpResponder responder;
    std::vector<qint64> numbers; ///< Those in the path.
    Actor actor;                 ///< Of a caller who is no user, only the address.

    template<class IdType>
    IdType id() const
    {
        return {numbers.front()};
    }

    /// The body, or for a GET the query, as a T.
    template<class T>
    Result<T> input() const
    {
        if (request.method == "GET")
            return fromQuery<T>(request.query);
        if (!request.query.isEmpty())
            return Error::invalid("this call takes its parameters as a JSON body, not in the URL");
        return fromJson<T>(request.body.isEmpty() ? "{}"_ba : request.body, UnknownKeys::Refuse);
    }

    void fail(const Error &error) const { responder.send(errorResponse(error)); }

    /// A callback that answers this call.
    template<class T>
    Callback<T> answer() const
    {
        return [responder = responder](const Result<T> &result) { responder.send(responseOf(result)); };
    }

    template<class T>
    static HttpResponse responseOf(const Result<T> &result)
    {
        if (!result)
            return errorResponse(result.error());
        if constexpr (std::is_void_v<T>)
            return HttpResponse::json(toJson(Nothing()));
        else
            return HttpResponse::json(toJson(*result));
    }
};

using ApiHandler = std::function<void(const ApiCall &)>;

} // namespace carillon
