#include "adminwatch.h"

#include "look/icons.h"
#include "widgets/livetext.h"

namespace carillon {

AdminWatch::AdminWatch(QWidget *owner, Connection &connection)
    : m_summary(new QAction(owner))
    , m_request(nullptr, std::bind_front(&ApiClient::admins, &connection.api()), [this](Page<AdminStatus> page) {
        m_admins = std::move(page.items);
        sumUp();
        emit changed();
    })
{
    m_summary->setObjectName("adminSummary");
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this, &connection] {
        if (connection.state() == Connection::State::Live)
            m_request.refresh();
    });
    ticker->start(2s);
    connection.keepLive(m_request, [](const Change &) { return false; });
    inEachLanguage(owner, [this] { sumUp(); });
}

void AdminWatch::sumUp()
{
    const auto count = [this](AdminState state) {
        return int(std::ranges::count(m_admins, state, &AdminStatus::state));
    };
    const int all = int(m_admins.size());
    const int fit = count(AdminState::Leading) + count(AdminState::StandingBy);
    if (all > 0 && count(AdminState::Leading) == 0) {
        m_summary->setText(tr("No admin leads, so nothing fires"));
        m_summary->setIcon(iconOf(Symbol::Warning, Tone::Bad));
    } else {
        m_summary->setText(fit < all ? tr("Admins: %1 of %2").arg(fit).arg(all) : tr("Admins: %1").arg(all));
        m_summary->setIcon(fit < all ? iconOf(Symbol::Warning, Tone::Doubtful) : iconOf(Symbol::Executors));
    }
    // A sole admin that leads is not worth the room.
    m_summary->setVisible(all > 1 || count(AdminState::Leading) < all);
}

} // namespace carillon
