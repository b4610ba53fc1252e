#include "processtree.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include <unistd.h>

namespace carillon {

std::vector<pid_t> descendants()
{
    std::multimap<pid_t, pid_t> childrenByParent;
    std::error_code unreadable;
    for (const auto &entry : std::filesystem::directory_iterator("/proc", unreadable)) {
        // "PID (NAME) STATE PARENT ...", where the name may hold anything.
        std::ostringstream content;
        content << std::ifstream(entry.path() / "stat").rdbuf();
        const std::string stat = content.str();
        const size_t endOfName = stat.rfind(')');
        char state = 0;
        pid_t process = 0;
        pid_t parent = 0;
        if (endOfName != std::string::npos && std::istringstream(stat) >> process
            && std::istringstream(stat.substr(endOfName + 1)) >> state >> parent)
            childrenByParent.emplace(parent, process);
    }

    std::vector<pid_t> found{getpid()};
    for (size_t next = 0; next < found.size(); ++next) {
        const auto [first, last] = childrenByParent.equal_range(found[next]);
        for (auto child = first; child != last; ++child)
            found.push_back(child->second);
        childrenByParent.erase(first, last);
    }
    found.erase(found.begin());
    return found;
}

} // namespace carillon
