#pragma once

#include <QByteArray>

namespace carillon {

// A byte array as libsodium reads it, and as it writes it.

inline const unsigned char *in(const QByteArray &bytes)
{
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

inline unsigned char *out(QByteArray &bytes)
{
    return reinterpret_cast<unsigned char *>(bytes.data());
}

} // namespace carillon
