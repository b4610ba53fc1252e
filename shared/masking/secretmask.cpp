#include "secretmask.h"

#include <algorithm>

namespace carillon {

SecretMask::SecretMask(std::vector<std::string> secrets) : m_secrets(std::move(secrets))
{
    std::erase(m_secrets, std::string());
}

std::string SecretMask::pass(std::string_view bytes)
{
    m_held += bytes;
    return release(m_held.size() - lengthOfPossibleStart());
}

std::string SecretMask::finish()
{
    return release(m_held.size());
}

size_t SecretMask::lengthOfPossibleStart() const
{
    size_t longest = 0;
    for (const std::string_view secret : m_secrets) {
        for (size_t length = std::min(secret.size() - 1, m_held.size()); length > longest; --length) {
            if (m_held[m_held.size() - length] == secret.front() && m_held.ends_with(secret.substr(0, length)))
                longest = length;
        }
    }
    return longest;
}

std::string SecretMask::release(size_t length)
{
    std::vector<std::pair<size_t, size_t>> matches;
    for (const std::string &secret : m_secrets) {
        for (size_t start = m_held.find(secret); start < length; start = m_held.find(secret, start + 1))
            matches.emplace_back(start, start + secret.size());
    }
    std::ranges::sort(matches);

    std::string released;
    size_t done = m_alreadyMasked;
    for (const auto &[start, end] : matches) {
        if (start >= done)
            released.append(m_held, done, start - done).append("***");
        done = std::max(done, end);
    }
    if (done < length)
        released.append(m_held, done, length - done);
    m_alreadyMasked = done > length ? done - length : 0;
    m_held.erase(0, length);
    return released;
}

} // namespace carillon
