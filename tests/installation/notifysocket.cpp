#include "notifysocket.h"

#include "testing.h"

#include <array>

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace carillon {

NotifySocket::NotifySocket()
{
    sockaddr_un address{.sun_family = AF_UNIX};
    qstrncpy(address.sun_path, qPrintable(m_folder.filePath("notify")), sizeof address.sun_path);
    const int descriptor = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (descriptor < 0 || bind(descriptor, reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0)
        abandon("cannot make a notify socket: " + qt_error_string(errno));

    m_notifier.setSocket(descriptor);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this, descriptor] {
        std::array<char, 4096> message{};
        for (ssize_t size = 0; (size = recv(descriptor, message.data(), message.size(), 0)) > 0;)
            m_fields += QString::fromUtf8(message.data(), size).split(u'\n');
    });
}

NotifySocket::~NotifySocket()
{
    m_notifier.setEnabled(false);
    close(int(m_notifier.socket()));
}

Variables NotifySocket::variables(Duration watchdog) const
{
    return {{"NOTIFY_SOCKET", m_folder.filePath("notify")},
            {"WATCHDOG_USEC", QString::number(std::chrono::microseconds(watchdog).count())}};
}

} // namespace carillon
