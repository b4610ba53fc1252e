#pragma once

#include "logfollower.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QStringDecoder>

namespace carillon {

/// The end of one run's log, live. It follows the output until the user scrolls up.
class LogPane : public QWidget
{
    Q_OBJECT

public:
    explicit LogPane(ApiClient &api);

    /// Null for none.
    void showRun(const Run *run);

private:
    void receive(const QByteArray &bytes, qint64 offset);
    void showReceived();
    QString toLines(const QByteArray &bytes);

    ApiClient &m_api;
    QLabel *m_heading;
    QLabel *m_status;
    QPlainTextEdit *m_text;
    QTimer m_paintTimer;

    std::optional<RunId> m_run;
    std::unique_ptr<LogFollower> m_follower;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QByteArray m_unshown;
    bool m_hasReceived = false;
    bool m_hasLeftOut = false;
    qsizetype m_column = 0;
};

} // namespace carillon
