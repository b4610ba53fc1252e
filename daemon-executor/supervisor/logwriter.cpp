#include "logwriter.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace carillon {

LogWriter::LogWriter(std::string path, std::int64_t cap, std::vector<std::string> secrets)
    : m_path(std::move(path))
    , m_cap(cap)
    , m_mask(std::move(secrets))
{}

LogWriter::~LogWriter()
{
    if (m_file >= 0)
        close(m_file);
}

void LogWriter::write(std::string_view bytes)
{
    if (m_mask.isEmpty() || m_size > m_cap)
        writeUpToCap(bytes);
    else
        writeUpToCap(m_mask.pass(bytes));
}

void LogWriter::finish()
{
    writeUpToCap(m_mask.finish());
}

void LogWriter::writeUpToCap(std::string_view bytes)
{
    if (bytes.empty() || m_size > m_cap)
        return;
    const auto room = size_t(m_cap - m_size);
    append(bytes.substr(0, room));
    if (bytes.size() > room)
        append("\n[carillon: the log is cut here, at its limit of " + std::to_string(m_cap) + " bytes]\n");
}

void LogWriter::append(std::string_view bytes)
{
    if (m_file < 0 && m_error == 0) {
        const bool hasFolder = mkdir(m_path.substr(0, m_path.rfind('/')).c_str(), S_IRWXU) == 0 || errno == EEXIST;
        m_file = hasFolder ? open(m_path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR) : -1;
        m_error = m_file < 0 ? errno : 0;
    }
    while (!bytes.empty() && m_error == 0) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(m_file, bytes.data(), bytes.size()));
        if (written < 0) {
            m_error = errno;
            return;
        }
        m_size += written;
        bytes.remove_prefix(written);
    }
}

} // namespace carillon
