#include "daemonprocess.h"

#include "version.h"

#include <QCoreApplication>
#include <QTextStream>

#include <csignal>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

namespace carillon {

namespace {

/// The variable alone does not tell: a process inherits it also when its standard error has been sent elsewhere.
bool logsToJournal()
{
    struct stat stream{};
    return fstat(STDERR_FILENO, &stream) == 0
        && qEnvironmentVariable("JOURNAL_STREAM") == u"%1:%2"_s.arg(stream.st_dev).arg(stream.st_ino);
}

QString logPattern()
{
    // The journal keeps the time itself, and takes the priority from the start of the line.
    const QString lead = logsToJournal() ? "%{if-debug}" SD_DEBUG "%{endif}%{if-info}" SD_INFO "%{endif}"
                                           "%{if-warning}" SD_WARNING "%{endif}%{if-critical}" SD_ERR "%{endif}"
                                           "%{if-fatal}" SD_CRIT "%{endif}"_L1
                                         : "%{time yyyy-MM-ddTHH:mm:ss.zzz} %{type} "_L1;
    return lead + "%{if-category}%{category}: %{endif}%{message}";
}

} // namespace

void prepareDaemonProcess(const QString &name)
{
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(productVersion());
    qSetMessagePattern(logPattern());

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
    const QString lead = logsToJournal() ? QString(SD_ERR) : QCoreApplication::applicationName() + ": ";
    QTextStream(stderr) << lead << error.text() << '\n';
    return error.code == ErrorCode::Invalid ? 2 : 1;
}

} // namespace carillon
