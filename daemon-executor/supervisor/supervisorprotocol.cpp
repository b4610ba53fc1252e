#include "supervisorprotocol.h"

#include <cstring>
#include <sstream>

namespace carillon {

std::string ProcessRequest::encode() const
{
    std::string bytes(sizeof(std::uint32_t), '\0');
    // Only up to a NUL, as the system would read it, so that no value can pass for two.
    const auto add = [&](const std::string &text) { bytes.append(text, 0, text.find('\0')).push_back('\0'); };
    add(workdir);
    add(logPath);
    add(std::to_string(logCap));
    add(std::to_string(killGrace.count()));
    for (const auto *list : {&command, &environment, &secrets}) {
        add(std::to_string(list->size()));
        for (const std::string &item : *list)
            add(item);
    }
    const auto size = std::uint32_t(bytes.size() - sizeof(std::uint32_t));
    std::memcpy(bytes.data(), &size, sizeof size);
    return bytes;
}

ProcessRequest ProcessRequest::decode(const std::string &bytes)
{
    std::istringstream input(bytes);
    const auto next = [&] {
        std::string text;
        std::getline(input, text, '\0');
        return text;
    };
    ProcessRequest request;
    request.workdir = next();
    request.logPath = next();
    request.logCap = std::stoll(next());
    request.killGrace = std::chrono::milliseconds(std::stoll(next()));
    for (auto *list : {&request.command, &request.environment, &request.secrets}) {
        list->resize(std::stoul(next()));
        for (std::string &item : *list)
            item = next();
    }
    return request;
}

} // namespace carillon
