#include "notifier.h"

#include "look/icons.h"
#include "look/words.h"
#include "overview/troublefeed.h"

#include <QApplication>

namespace carillon {

namespace {

constexpr auto wantedKey = "notifiesOfFailures"_L1;

} // namespace

Notifier::Notifier(QWidget *owner, const ViewContext &context)
    : QObject(owner)
    , m_owner(owner)
    , m_profile(context.connection.profile().name)
    , m_tray(applicationIcon())
{
    const auto comeForward = [this] {
        m_owner->window()->setWindowState(m_owner->window()->windowState() & ~Qt::WindowMinimized);
        m_owner->window()->raise();
        m_owner->window()->activateWindow();
    };
    m_tray.setToolTip("Carillon");
    m_tray.setVisible(isWanted() && QSystemTrayIcon::isSystemTrayAvailable());
    connect(&context.trouble, &TroubleFeed::jobsGotIntoTrouble, this, &Notifier::tell);
    connect(&m_tray, &QSystemTrayIcon::activated, this, comeForward);
    connect(&m_tray, &QSystemTrayIcon::messageClicked, this, [this, comeForward, &navigator = context.navigator] {
        navigator.showScreen(Screen::Jobs, m_place);
        comeForward();
    });
}

bool Notifier::isWanted()
{
    return QSettings().value(wantedKey, true).toBool();
}

void Notifier::setWanted(bool isWanted)
{
    QSettings().setValue(wantedKey, isWanted);
    m_tray.setVisible(isWanted && QSystemTrayIcon::isSystemTrayAvailable());
}

void Notifier::tell(const std::vector<Job> &jobs)
{
    if (!isWanted() || m_owner->isActiveWindow())
        return;
    std::vector<qint64> ids;
    std::ranges::transform(jobs, std::back_inserter(ids), [](const Job &job) { return job.id.value; });
    m_place = "id:" + IdSet::of(ids).text();
    const QString title = tr("%1: %2").arg(m_profile, jobs.front().spec.fullName());
    const QString state = Words::of(jobs.front().trouble->state);
    const QString body =
        jobs.size() == 1 ? state : tr("%1, and %n more job(s) in trouble", nullptr, int(jobs.size() - 1)).arg(state);
    if (m_tray.isVisible())
        m_tray.showMessage(title, body, QSystemTrayIcon::Warning);
    QApplication::alert(m_owner->window());
    emit notified(title, body);
}

} // namespace carillon
