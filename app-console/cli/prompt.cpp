#include "prompt.h"

#include <QFile>
#include <QStringDecoder>

#include <csignal>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace carillon {

namespace {

constexpr qint64 longestInput = 1 << 20;

constexpr qsizetype longestTerminalLine = 1000;

termios terminalBefore{};

void restoreTerminal()
{
    tcsetattr(STDIN_FILENO, TCSANOW, &terminalBefore);
}

void restoreTerminalAndDie(int number)
{
    restoreTerminal();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

bool isAtTerminal()
{
    return isatty(STDIN_FILENO) != 0;
}

/// Whether there was any. The rest of a paste would otherwise be run by the shell.
bool dropPendingInput()
{
    termios raw = terminalBefore;
    raw.c_lflag &= ~tcflag_t(ECHO | ICANON);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    bool wasPending = false;
    for (pollfd terminal{STDIN_FILENO, POLLIN}; poll(&terminal, 1, 100) > 0 && terminal.revents == POLLIN;
         wasPending = true)
        tcflush(STDIN_FILENO, TCIFLUSH);
    restoreTerminal();
    return wasPending;
}

QFile &input()
{
    static QFile file;
    if (!file.isOpen())
        file.open(stdin, QIODevice::ReadOnly);
    return file;
}

QByteArray withoutLineEnd(const QByteArray &bytes)
{
    return bytes.chopped(bytes.endsWith("\r\n") ? 2 : bytes.endsWith('\n') ? 1 : 0);
}

} // namespace

QString readHiddenLine(const QString &question)
{
    const bool asks = isAtTerminal() && tcgetattr(STDIN_FILENO, &terminalBefore) == 0;
    if (asks) {
        termios silent = terminalBefore;
        silent.c_lflag = (silent.c_lflag & ~tcflag_t(ECHO)) | tcflag_t(ECHONL);
        std::signal(SIGINT, restoreTerminalAndDie);
        tcsetattr(STDIN_FILENO, TCSANOW, &silent);
        std::fputs(qPrintable(question + ": "), stderr);
    }
    const QByteArray line = input().readLine(longestInput);
    if (asks)
        restoreTerminal();
    return QStringDecoder(QStringDecoder::Utf8).decode(withoutLineEnd(line));
}

Result<QString> readNewPassword()
{
    const QString password = readHiddenLine("New password");
    if (isAtTerminal() && readHiddenLine("The same again") != password)
        return Error::invalid("the two passwords differ");
    return password;
}

Result<QString> readSecretValue()
{
    if (isAtTerminal()) {
        const QString line = readHiddenLine("Value");
        if (dropPendingInput() || line.toUtf8().size() >= longestTerminalLine)
            return Error::invalid(
                "a terminal takes only one short line, so nothing was saved; give the value as < FILE");
        return line;
    }
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString value = decoder.decode(withoutLineEnd(input().read(longestInput)));
    return decoder.hasError()
        ? Result<QString>(Error::invalid("the value is not UTF-8 text; encode it, for example as Base64"))
        : value;
}

} // namespace carillon
