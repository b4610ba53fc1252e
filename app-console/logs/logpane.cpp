#include "logpane.h"

#include "window/widgets.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QScrollBar>

namespace carillon {

namespace {

// These bound the time that one update takes, however fast the job prints.
constexpr qsizetype mostBytesAtOnce = qsizetype(128) * 1024;
constexpr int mostLines = 20'000;
constexpr qsizetype longestLine = 2000;
constexpr Duration paintInterval = 50ms;

} // namespace

LogPane::LogPane(ApiClient &api)
    : m_api(api)
    , m_heading(heading(tr("Log")))
    , m_status(plainLabel())
    , m_text(new QPlainTextEdit)
{
    identify(*m_text, "logText", tr("Log"));
    m_status->setObjectName("logStatus");
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setMaximumBlockCount(mostLines);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    layOutPane(*this, {m_heading}, m_status, *m_text);

    m_paintTimer.setSingleShot(true);
    connect(&m_paintTimer, &QTimer::timeout, this, &LogPane::showReceived);
}

void LogPane::showRun(const Run *run)
{
    const std::optional<RunId> id = run ? std::optional(run->id) : std::nullopt;
    if (std::exchange(m_run, id) == id)
        return;
    m_heading->setText(run ? tr("Log of run %1").arg(run->id.text()) : tr("Log"));
    m_status->setText(run && isOpen(run->state) ? tr("Following") : QString());
    m_text->clear();
    m_text->setPlaceholderText({});
    m_decoder.resetState();
    m_unshown.clear();
    m_hasReceived = m_hasLeftOut = false;
    m_column = 0;
    m_follower = run ? std::make_unique<LogFollower>(m_api, run->id, LogStreamQuery{-mostBytesAtOnce}) : nullptr;
    if (!run)
        return;

    connect(m_follower.get(), &LogFollower::received, this, &LogPane::receive);
    connect(m_follower.get(), &LogFollower::ended, this, [this](const Result<> &outcome) {
        m_status->setText(outcome ? tr("Ended") : tr("Cannot be read"));
        m_text->setPlaceholderText(outcome ? tr("This run has no output.") : outcome.error().text());
    });
}

void LogPane::receive(const QByteArray &bytes, qint64 offset)
{
    m_unshown += bytes;
    m_hasLeftOut |= (!std::exchange(m_hasReceived, true) && offset > 0) || m_unshown.size() > mostBytesAtOnce;
    m_unshown = m_unshown.right(mostBytesAtOnce);
    if (!m_paintTimer.isActive())
        m_paintTimer.start(paintInterval);
}

void LogPane::showReceived()
{
    QScrollBar *scrollBar = m_text->verticalScrollBar();
    const bool wasAtEnd = scrollBar->value() == scrollBar->maximum();
    if (std::exchange(m_hasLeftOut, false)) {
        m_text->setPlainText(
            tr("[Earlier output is left out. \"carillon logs %1\" prints all of it.]").arg(m_run->text()) + u'\n');
        m_decoder.resetState();
    }
    QTextCursor end(m_text->document());
    end.movePosition(QTextCursor::End);
    end.insertText(toLines(std::exchange(m_unshown, {})));
    if (wasAtEnd)
        scrollBar->setValue(scrollBar->maximum());
}

QString LogPane::toLines(const QByteArray &bytes)
{
    static const QRegularExpression terminalCodes(R"(\x1B\[[0-9;?]*[A-Za-z]|\r(?=\n))");
    const QString text = QString(m_decoder.decode(bytes)).remove(terminalCodes);
    QString lines;
    for (const QChar character : text) {
        if (m_column >= longestLine && !character.isLowSurrogate()) {
            lines += u'\n';
            m_column = 0;
        }
        lines += character;
        m_column = character == u'\n' ? 0 : m_column + 1;
    }
    return lines;
}

} // namespace carillon
