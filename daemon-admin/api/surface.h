#pragma once

#include "httpmessage.h"
#include "result.h"

namespace carillon {

/// The manner of a route: where its caller's token travels, and how it says no.
enum class Surface {
    Api,      ///< /v1/
    Wire,     ///< What XXL-JOB serves below /api/
    StockWeb, ///< The endpoints behind XXL-JOB's web pages
};

/// XXL-JOB's, before 3.2 and since.
inline constexpr const char *olderSignInCookie = "XXL_JOB_LOGIN_IDENTITY";
inline constexpr const char *newerSignInCookie = "xxl_job_login_token";

QByteArray tokenOn(Surface surface, const HttpRequest &request);
HttpResponse refusalOn(Surface surface, const HttpRequest &request, const Error &error);

} // namespace carillon
