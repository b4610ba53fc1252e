#include "mailserver.h"

#include "json.h"
#include "testing.h"

namespace carillon {

template<>
constexpr auto jsonFields<MailServer::Mail> =
    std::tuple{field("to", &MailServer::Mail::to), field("subject", &MailServer::Mail::subject),
               field("body", &MailServer::Mail::body), field("headers", &MailServer::Mail::headers)};

MailServer::MailServer(const QString &mode)
{
    const QString stem = m_folder.filePath("mail");
    m_authority.issue(stem, "IP:127.0.0.1");
    // Debian's own Python, which has Debian's modules.
    m_process =
        std::make_unique<ChildProcess>("/usr/bin/python3",
                                       QStringList{sourcePath("tests/support/mailserver.py"), QString::number(m_port),
                                                   mode, stem + ".pem", stem + ".key"});
    m_process->waitForLog("listening");
}

std::vector<MailServer::Mail> MailServer::mails() const
{
    QByteArrayList lines = m_process->output().split('\n');
    lines.removeLast();
    return must(fromJson<std::vector<Mail>>(QByteArray('[' + lines.join(',') + ']'), UnknownKeys::Refuse));
}

} // namespace carillon
