#include "certificates.h"

#include "childprocess.h"
#include "testing.h"

namespace carillon {

namespace {

void request(const QString &stem, const QString &keyType, const QStringList &more)
{
    const QString size = keyType == "ec" ? u"ec_paramgen_curve:prime256v1"_s : u"rsa_keygen_bits:2048"_s;
    const QStringList common{"req",   "-x509", "-newkey", keyType,       "-pkeyopt", size,         "-noenc",
                             "-days", "2",     "-out",    stem + ".pem", "-keyout",  stem + ".key"};
    if (const Finished openssl = runToEnd("openssl", common + more); openssl.exitCode != 0)
        abandon(openssl.errors);
}

} // namespace

Authority::Authority()
{
    request(m_folder.filePath("authority"), "ec", {"-subj", "/CN=Test authority"});
}

void Authority::issue(const QString &stem, const QString &names, const QString &keyType) const
{
    request(stem, keyType,
            {"-subj", "/CN=Test server", "-CA", certificate(), "-CAkey", m_folder.filePath("authority.key"), "-addext",
             "subjectAltName=" + names, "-addext", "basicConstraints=CA:FALSE"});
}

} // namespace carillon
