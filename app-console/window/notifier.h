#pragma once

#include "job.h"
#include "views/navigator.h"

#include <QSystemTrayIcon>

namespace carillon {

/// Tells the desktop when a job gets into trouble while the user is looking elsewhere.
class Notifier : public QObject
{
    Q_OBJECT

public:
    Notifier(QWidget *owner, const ViewContext &context);

    static bool isWanted();
    void setWanted(bool isWanted);

signals:
    /// The body never holds users' text, since some desktops read it as markup.
    void notified(const QString &title, const QString &body);

private:
    void tell(const std::vector<Job> &jobs);

    QWidget *m_owner;
    QString m_profile;
    QSystemTrayIcon m_tray;
    QString m_place;
};

} // namespace carillon
