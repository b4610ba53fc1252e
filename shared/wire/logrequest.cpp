#include "logrequest.h"

namespace carillon {

namespace {

constexpr const char *offsetHeader = "Carillon-Log-Offset";
constexpr const char *sizeHeader = "Carillon-Log-Size";
constexpr const char *completeHeader = "Carillon-Log-Complete";

} // namespace

HttpResponse toResponse(const LogChunk &chunk)
{
    return {200,
            {{"Content-Type", "application/octet-stream"},
             {offsetHeader, QByteArray::number(chunk.offset)},
             {sizeHeader, QByteArray::number(chunk.size)},
             {completeHeader, chunk.complete ? "true" : "false"}},
            chunk.bytes};
}

std::optional<LogChunk> logChunkOf(const HttpResponse &response)
{
    const QByteArray offset = headerValue(response.headers, offsetHeader);
    if (response.status != 200 || offset.isEmpty())
        return std::nullopt;
    return LogChunk{offset.toLongLong(), response.body, headerValue(response.headers, sizeHeader).toLongLong(),
                    headerValue(response.headers, completeHeader) == "true"};
}

} // namespace carillon
