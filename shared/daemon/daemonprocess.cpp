#include "daemonprocess.h"

#include "version.h"

#include <QCoreApplication>
#include <QTextStream>

#include <csignal>
#include <malloc.h>
#include <sys/resource.h>

namespace carillon {

void prepareDaemonProcess(const QString &name)
{
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(productVersion());
    qSetMessagePattern("%{time yyyy-MM-ddTHH:mm:ss.zzz} %{type} %{if-category}%{category}: %{endif}%{message}");

    // A closed pipe or a file size limit is an error to report, not a reason to die.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);

    // Each executor, client and run takes descriptors, and the usual soft limit is 1,024.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 16'384));
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

void releaseFreedMemory()
{
    malloc_trim(0);
}

int reportStartFailure(const Error &error)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << error.text() << '\n';
    return error.code == ErrorCode::Invalid ? 2 : 1;
}

} // namespace carillon
