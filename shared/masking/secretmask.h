#pragma once

#include <string>
#include <vector>

namespace carillon {

/// Replaces secrets in a stream of bytes with "***", also those that are split between writes or overlap each other.
class SecretMask
{
public:
    explicit SecretMask(std::vector<std::string> secrets);

    bool isEmpty() const { return m_secrets.empty(); }

    /// Holds back an end that could be the start of a secret.
    std::string pass(std::string_view bytes);
    /// What is still held back.
    std::string finish();

private:
    size_t lengthOfPossibleStart() const;
    std::string release(size_t length);

    std::vector<std::string> m_secrets;
    std::string m_held;
    size_t m_alreadyMasked = 0; ///< So many of the held bytes belong to a secret whose mask has gone out.
};

} // namespace carillon
