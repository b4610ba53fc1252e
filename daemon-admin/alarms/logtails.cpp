#include "logtails.h"

#include "logreader.h"

#include <QRegularExpression>
#include <QTimer>

#include <ranges>

namespace carillon {

namespace {

constexpr qint64 tailBytes = 8192;
constexpr qsizetype mostLines = 20;
constexpr qsizetype longestLine = 200;
constexpr Duration longestWait = 3s;

class TailFetch : public QObject
{
public:
    TailFetch(const Services &services, std::vector<ToldAlarm> alarms, QObject *parent,
              const std::function<void(std::vector<ToldAlarm>)> &done)
        : QObject(parent)
        , m_alarms(std::move(alarms))
        , m_done(done)
    {
        for (ToldAlarm &alarm : m_alarms | std::views::take(AlarmMessage::mostInFull)) {
            if (!alarm.event.run || alarm.event.executor.isEmpty() || alarm.event.isGoodNews())
                continue;
            ++m_awaited;
            auto *reader = new LogReader(services, Rights::all(), *alarm.event.run, this);
            reader->read({-tailBytes, tailBytes}, [this, &alarm](const Result<LogChunk> &chunk) {
                if (m_done && chunk)
                    alarm.log = lastLinesOf(*chunk);
                if (--m_awaited == 0)
                    finish();
            });
        }
        QTimer::singleShot(m_awaited > 0 ? longestWait : 0ms, this, &TailFetch::finish);
    }

private:
    void finish()
    {
        deleteLater();
        if (m_done)
            std::exchange(m_done, {})(std::move(m_alarms));
    }

    std::vector<ToldAlarm> m_alarms;
    std::function<void(std::vector<ToldAlarm>)> m_done;
    int m_awaited = 0;
};

} // namespace

void addLogTails(const Services &services, std::vector<ToldAlarm> alarms, QObject *parent,
                 const std::function<void(std::vector<ToldAlarm>)> &done)
{
    new TailFetch(services, std::move(alarms), parent, done);
}

QStringList lastLinesOf(const LogChunk &chunk)
{
    static const QRegularExpression terminalCodes(R"(\x1b\[[0-?]*[ -/]*[@-~]|\r+$|^.*\r(?=[^\r\n]))",
                                                  QRegularExpression::MultilineOption);
    QStringList lines = QString::fromUtf8(chunk.bytes).remove(terminalCodes).split(u'\n', Qt::SkipEmptyParts);
    if (chunk.offset > 0 && lines.size() > 1)
        lines.removeFirst();
    lines = lines.last(std::min(lines.size(), mostLines));
    for (QString &line : lines)
        line = printable(shortened(line, longestLine));
    return lines;
}

} // namespace carillon
