#include "properties.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    static const carillon::Property property = carillon::allProperties().value(qgetenv("CARILLON_FUZZ_TARGET"));
    if (!property)
        qFatal("CARILLON_FUZZ_TARGET names no property");
    if (const char *violation = property({reinterpret_cast<const char *>(data), qsizetype(size)}).violation)
        qFatal("%s", violation);
    return 0;
}
