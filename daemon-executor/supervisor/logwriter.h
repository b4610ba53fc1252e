#pragma once

#include "secretmask.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace carillon {

/// Writes one run's output, byte for byte but for secrets, up to a cap. The file is made on the first output.
class LogWriter
{
public:
    LogWriter(std::string path, std::int64_t cap, std::vector<std::string> secrets = {});
    ~LogWriter();
    LogWriter(const LogWriter &) = delete;
    LogWriter &operator=(const LogWriter &) = delete;

    /// After the cap or an error it drops what it is given, so that the run goes on.
    void write(std::string_view bytes);
    /// Writes what was held back because it might have become a secret.
    void finish();

    std::int64_t size() const { return m_size; }
    /// The errno of the first failure, or 0.
    int error() const { return m_error; }

private:
    void writeUpToCap(std::string_view bytes);
    void append(std::string_view bytes);

    std::string m_path;
    std::int64_t m_cap;
    SecretMask m_mask;
    std::int64_t m_size = 0;
    int m_file = -1;
    int m_error = 0;
};

} // namespace carillon
