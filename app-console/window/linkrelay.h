#pragma once

#include "link.h"

#include <QLocalServer>

namespace carillon {

/// Lets a link that the desktop opens reach the console that the same user has running already.
class LinkRelay : public QObject
{
    Q_OBJECT

public:
    /// Whether a running console has taken it. It blocks, so it is for before the window opens.
    static bool passOn(const Link &link);

    /// Listens, in place of any console that was started earlier.
    LinkRelay();

signals:
    void received(const carillon::Link &link);

private:
    QLocalServer m_server;
};

} // namespace carillon
