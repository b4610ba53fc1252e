#include "databaseaddress.h"

#include <QUrl>

namespace carillon {

Result<DatabaseAddress> DatabaseAddress::parse(const QString &text)
{
    const QUrl url(text);
    const QString name = url.path().mid(1);
    if (!url.isValid() || (url.scheme() != "mysql" && url.scheme() != "mariadb") || url.host().isEmpty()
        || name.isEmpty() || name.contains(u'/') || url.hasQuery() || url.hasFragment())
        return Error::invalid("expected mysql://USER:PASS@HOST:PORT/NAME; in a password, write / as %2F, # as %23, "
                              "? as %3F and % as %25");

    // The client library takes "localhost" to mean its Unix socket, and would ignore the port.
    const QString host = url.host() == "localhost" && url.port() > 0 ? u"127.0.0.1"_s : url.host();
    return DatabaseAddress{SqlDialect::MySql, name, host, url.port(3306), url.userName(), url.password()};
}

QString DatabaseAddress::displayName() const
{
    return dialect == SqlDialect::Sqlite ? name : u"mysql://%1@%2:%3/%4"_s.arg(user, host, QString::number(port), name);
}

} // namespace carillon
