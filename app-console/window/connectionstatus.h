#pragma once

#include "connection/connection.h"
#include "widgets/banner.h"

namespace carillon {

/// Says in the status bar that the console is live, and in a banner that it is not.
class ConnectionStatus : public Label
{
    Q_OBJECT

public:
    explicit ConnectionStatus(Connection &connection);

    /// For the owner to place.
    Banner *banner() const { return m_banner; }

private:
    void showState();
    void showText();
    QString explain() const;

    Connection &m_connection;
    Banner *m_banner = new Banner("connectionBanner");
};

} // namespace carillon
