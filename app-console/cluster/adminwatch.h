#pragma once

#include "connection/connection.h"

#include <QAction>

namespace carillon {

/// Keeps the list of admins, and sums it up in an action for the status bar. Clocks and silence are in no feed, so it
/// asks from time to time.
class AdminWatch : public QObject
{
    Q_OBJECT

public:
    AdminWatch(QWidget *owner, Connection &connection);

    const std::vector<AdminStatus> &admins() const { return m_admins; }
    LiveRequest &request() { return m_request; }
    QAction *summary() const { return m_summary; }

signals:
    void changed();

private:
    void sumUp();

    std::vector<AdminStatus> m_admins;
    QAction *m_summary;
    LiveValue<Page<AdminStatus>> m_request;
};

} // namespace carillon
