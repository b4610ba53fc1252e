#include "mailtext.h"

#include <QDateTime>
#include <QUrl>
#include <QUuid>

namespace carillon {

namespace {

/// With its marks, an encoded word of this many bytes keeps the first line within 76 characters.
constexpr qsizetype bytesPerWord = 39;
constexpr qsizetype base64PerLine = 76;

QByteArray subjectOf(const QString &title)
{
    const QByteArray bytes = printable(title).toUtf8();
    const bool isAscii = bytes.size() == title.size();
    if (isAscii && !bytes.contains("=?"))
        return bytes;
    QByteArrayList words;
    for (qsizetype start = 0, end = 0; start < bytes.size(); start = end) {
        end = std::min(start + bytesPerWord, bytes.size());
        // A word must not end inside a character.
        while (end < bytes.size() && (bytes[end] & 0xC0) == 0x80)
            --end;
        words.append("=?UTF-8?B?" + bytes.sliced(start, end - start).toBase64() + "?=");
    }
    return words.join("\r\n ");
}

} // namespace

QByteArray mailText(const AlarmMessage &message, const QString &from, const QString &to, Instant now)
{
    const QByteArrayList headers{
        "Date: " + QDateTime::fromMSecsSinceEpoch(toEpochMs(now)).toString(Qt::RFC2822Date).toLatin1(),
        "From: Carillon <" + from.toUtf8() + '>',
        "To: <" + to.toUtf8() + '>',
        "Subject: " + subjectOf(message.title),
        "Message-ID: <" + QUuid::createUuid().toByteArray(QUuid::Id128) + '@' + QUrl::toAce(from.section(u'@', -1))
            + '>',
        "Auto-Submitted: auto-generated",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: base64",
    };
    QByteArray mail = headers.join("\r\n") + "\r\n\r\n";
    const QByteArray body = QString(message.text() + u'\n').replace(u'\n', "\r\n"_L1).toUtf8().toBase64();
    for (qsizetype start = 0; start < body.size(); start += base64PerLine)
        mail += body.mid(start, base64PerLine) + "\r\n";
    return mail;
}

} // namespace carillon
