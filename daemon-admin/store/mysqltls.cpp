#include "mysqltls.h"

#include <QSqlDatabase>
#include <QSqlDriver>
#include <QVariant>

#include <mysql.h>

// Given SSL_CA, Qt 6.4's driver calls this function of the client library and nothing else. The library then signs in
// without TLS if the server offers none, and never checks the server's name; and Qt has no option for either. The
// dynamic linker gives the driver this definition in place of the library's, so both are refused before any sign-in.
// NOLINTNEXTLINE(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" __attribute__((visibility("default"))) int mysql_ssl_set(MYSQL *connection, const char *, const char *,
                                                                    const char *authorities, const char *, const char *)
{
    const my_bool on = 1;
    return mysql_options(connection, MYSQL_OPT_SSL_CA, authorities)
        | mysql_options(connection, MYSQL_OPT_SSL_ENFORCE, &on)
        | mysql_options(connection, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &on);
}

namespace carillon {

bool isVerifiedTls(const QSqlDatabase &connection)
{
    MYSQL *handle = *static_cast<MYSQL *const *>(connection.driver()->handle().constData());
    my_bool verifies = 0;
    return mysql_get_option(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &verifies) == 0 && verifies
        && mysql_get_ssl_cipher(handle);
}

} // namespace carillon
