#pragma once

#include "httpserver.h"
#include "settings.h"
#include "tlstrust.h"

namespace carillon {

/// A daemon's TLS: the certificate that it serves with, and the authorities that it believes when it calls others.
struct DaemonTls
{
    QString certificateFile;
    QString keyFile;
    TlsTrust trust;

    void addTo(Settings &settings);

    /// Has the server speak TLS, if there is a certificate.
    Result<> secure(HttpServer &server) const;
    /// Reads all the files again, for new connections. What is bad is logged, and the old stays in use.
    void reload(HttpServer &server, Instant now);
};

/// Logs a warning if other machines can reach this address without TLS.
void warnIfInTheClear(const ListenAddress &address);

} // namespace carillon
