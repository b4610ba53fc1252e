#include "logline.h"

#include "look/theme.h"
#include "text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

namespace carillon {

namespace {

/// How far back a colour that was set on an earlier line is looked for.
constexpr qint64 colourMemory = 8192;

/// The first group is the parameters of a sequence that sets colours.
const QRegularExpression &escapeSequence()
{
    static const QRegularExpression sequence(
        R"(\x1b(?:\[([0-9;:]*)m|\[[0-?]*[ -/]*[@-~]?|\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|[ -/]*[0-~])?)");
    return sequence;
}

/// Any colour, moved far enough from the background to be read.
QColor legible(const QColor &colour)
{
    const bool isOnDark = colourOf(Tone::Plain).lightness() > 128;
    return QColor::fromHsl(colour.hslHue(), colour.hslSaturation(),
                           isOnDark ? std::max(colour.lightness(), 160) : std::min(colour.lightness(), 85));
}

QColor indexedColour(int index)
{
    constexpr int cyan = 6;
    constexpr std::array tones{Tone::Muted,  Tone::Bad,     Tone::Good,   Tone::Doubtful,
                               Tone::Accent, Tone::Special, Tone::Accent, Tone::Plain};
    if (index < 16)
        return index % 8 == cyan ? legible(QColor(0, 140, 150)) : colourOf(tones[index % 8]);
    const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
    const int grey = 8 + 10 * (index - 232);
    return legible(index < 232 ? QColor(level((index - 16) / 36), level((index - 16) / 6 % 6), level((index - 16) % 6))
                               : QColor(grey, grey, grey));
}

/// Takes its parameters off the list.
QColor extendedColour(QList<int> &codes)
{
    const auto next = [&] { return codes.isEmpty() ? 0 : std::clamp(codes.takeFirst(), 0, 255); };
    if (next() == 5)
        return indexedColour(next());
    const std::array channels{next(), next(), next()};
    return legible(QColor(channels[0], channels[1], channels[2]));
}

void applyCodes(QTextCharFormat &format, QStringView parameters)
{
    QList<int> codes;
    for (const QString &code : parameters.toString().replace("::"_L1, ":"_L1).replace(u':', u';').split(u';'))
        codes.append(code.toInt());
    while (!codes.isEmpty()) {
        const int code = codes.takeFirst();
        const int family = code / 10;
        if (code == 0) {
            format = {};
        } else if (code == 1 || code == 22) {
            format.setFontWeight(code == 1 ? QFont::Bold : QFont::Normal);
        } else if (code == 3 || code == 23) {
            format.setFontItalic(code == 3);
        } else if (code == 4 || code == 24) {
            format.setFontUnderline(code == 4);
        } else if (code == 39 || code == 49) {
            format.clearProperty(code == 39 ? QTextFormat::ForegroundBrush : QTextFormat::BackgroundBrush);
        } else if (family == 3 || family == 9) {
            format.setForeground(code == 38 ? extendedColour(codes) : indexedColour(code % 10));
        } else if (family == 4 || family == 10) {
            QColor tint = code == 48 ? extendedColour(codes) : indexedColour(code % 10);
            tint.setAlpha(50);
            format.setBackground(tint);
        }
    }
}

/// Text after a carriage return starts the line afresh.
void write(LogLine &line, QStringView text, const QTextCharFormat &format, bool &hasReturned)
{
    for (bool isFirst = true; const QStringView part : text.tokenize(u'\r')) {
        hasReturned |= !std::exchange(isFirst, false);
        if (part.isEmpty())
            continue;
        if (std::exchange(hasReturned, false))
            line = {};
        if (format.propertyCount() > 0)
            line.formats.append({int(line.text.size()), int(part.size()), format});
        const QString safe = printable(part.toString());
        for (qsizetype place = 0; place < part.size(); ++place)
            line.text.append(part[place] == u'\t' ? part[place] : safe[place]);
    }
}

} // namespace

LogLine LogLine::read(const LogCache &cache, qint64 line, LogEncoding encoding, qint64 longest)
{
    LogFile &file = *cache.file();
    auto [start, end] = cache.spanOf(line);
    const qint64 length = end - start;
    // A progress line can be long too, but all that counts of it is near its end.
    if (const qsizetype lastReturn = length > longest ? file.read(end - longest, longest - 1).lastIndexOf('\r') : -1;
        lastReturn >= 0)
        start = end - longest + lastReturn;

    const qint64 remembered = std::min(start - cache.start(), colourMemory);
    const QByteArray before = file.read(start - remembered, remembered);
    LogLine shown = parse(before.contains('\x1b') ? QString::fromLatin1(before) : QString(),
                          decodeLog(file.read(start, std::min(end - start, longest)), encoding));
    if (end - start > longest) {
        const QString fold = u' ' + tr("… a line of %1").arg(QLocale().formattedDataSize(length));
        QTextCharFormat muted;
        muted.setForeground(colourOf(Tone::Muted));
        shown.formats.append({int(shown.text.size()), int(fold.size()), muted});
        shown.text += fold;
    }
    return shown;
}

LogLine LogLine::parse(const QString &before, const QString &raw)
{
    QTextCharFormat format;
    const QString sinceReset =
        before.sliced(std::max<qsizetype>({before.lastIndexOf("\x1b[0m"_L1), before.lastIndexOf("\x1b[m"_L1), 0}));
    for (const QRegularExpressionMatch &match : escapeSequence().globalMatch(sinceReset)) {
        if (match.hasCaptured(1))
            applyCodes(format, match.capturedView(1));
    }

    LogLine line;
    bool hasReturned = false;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escapeSequence().globalMatch(raw)) {
        write(line, QStringView(raw).sliced(done, match.capturedStart() - done), format, hasReturned);
        done = match.capturedEnd();
        if (match.hasCaptured(1))
            applyCodes(format, match.capturedView(1));
    }
    write(line, QStringView(raw).sliced(done), format, hasReturned);
    return line;
}

QString decodeLog(const QByteArray &bytes, LogEncoding encoding)
{
    return QStringDecoder(enumNames<LogEncoding>[size_t(encoding)]).decode(bytes);
}

QString withoutEscapes(QString text)
{
    if (!text.contains(u'\x1b'))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escapeSequence().globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
    }
    return plain += QStringView(text).sliced(done);
}

} // namespace carillon
