#include "connection.h"

#include "keychain.h"
#include "look/words.h"

#include <QCoreApplication>
#include <QEventLoopLocker>

namespace carillon {

namespace {

/// Keeps the program alive until the admin has revoked the token, but not for long.
class Farewell : public QObject
{
public:
    explicit Farewell(const Admission &admission)
        : QObject(qApp)
        , m_api(admission.admins, admission.trust, admission.session.token.toLatin1())
    {
        m_api.signOut(this, [this](const Result<Nothing> &) { deleteLater(); });
        QTimer::singleShot(2s, this, &QObject::deleteLater);
    }

private:
    QEventLoopLocker m_keepsRunning;
    ApiClient m_api;
};

} // namespace

Connection::Connection(const Admission &admission, const Clock &clock)
    : m_admission(admission)
    , m_clock(clock)
    , m_api(admission.admins, admission.trust, admission.session.token.toLatin1())
    , m_groupsRequest(nullptr, std::bind_front(&ApiClient::groups, &m_api),
                      [this](Page<Group> page) {
                          m_groups = std::move(page.items);
                          emit groupsChanged();
                      })
    , m_calendarsRequest(nullptr, std::bind_front(&ApiClient::calendars, &m_api),
                         [this](Page<Calendar> page) {
                             if (const Calendars before = std::exchange(m_calendars, byName(std::move(page.items)));
                                 before != m_calendars)
                                 emit calendarsChanged();
                         })
    , m_sessionRequest(nullptr, std::bind_front(&ApiClient::session, &m_api), [this](const Session &session) {
        if (std::exchange(m_admission.session.rights, session.rights) != session.rights)
            emit stateChanged();
    })
{
    keepLive(m_groupsRequest, [](const Change &change) { return !change.groups.isEmpty(); });
    keepLive(m_calendarsRequest, [](const Change &change) { return change.hasPlans; });
    // A change of rights cuts the stream, so they need no event of their own.
    connect(this, &Connection::outdated, &m_sessionRequest, &LiveRequest::refresh);
    keepTokenIfWanted();
    watch();
}

Connection::~Connection()
{
    if (m_admission.tokenKind == Admission::TokenKind::Temporary && m_state != State::SignedOut)
        new Farewell(m_admission); // NOLINT(bugprone-unhandled-exception-at-new): that should end the program
}

void Connection::keepTokenIfWanted()
{
    if (m_admission.tokenKind != Admission::TokenKind::Temporary || !profile().staysSignedIn)
        return;
    m_admission.tokenKind = Admission::TokenKind::Kept;
    keepToken(profile(), session().token.toLatin1(), this, [this](const Result<> &kept) {
        if (!kept) {
            m_admission.tokenKind = Admission::TokenKind::Temporary;
            emit keychainFailed(kept.error());
        }
    });
}

void Connection::watch()
{
    m_watcher = std::make_unique<ChangeWatcher>(m_api);
    const auto catchUp = [this] {
        setState(State::Live);
        emit outdated();
    };
    connect(m_watcher.get(), &ChangeWatcher::reset, this, catchUp);
    connect(m_watcher.get(), &ChangeWatcher::resumed, this, catchUp);
    connect(m_watcher.get(), &ChangeWatcher::changed, this, &Connection::changed);
    connect(m_watcher.get(), &ChangeWatcher::interrupted, this, [this](const Error &cause, Duration pause) {
        m_interruption = {cause, m_state == State::Live ? now() : m_interruption.since, now() + pause};
        setState(State::Interrupted);
    });
    connect(m_watcher.get(), &ChangeWatcher::failed, this, [this](const Error &cause) {
        m_interruption = {cause, m_state == State::Live ? now() : m_interruption.since, now() + 5s};
        const bool isRefused = cause.code == ErrorCode::Unauthorized;
        setState(isRefused ? State::SignedOut : State::Interrupted);
        // Such as a proxy's error page, which may pass.
        if (!isRefused)
            QTimer::singleShot(5s, m_watcher.get(),
                               [this] { QMetaObject::invokeMethod(this, &Connection::watch, Qt::QueuedConnection); });
    });
}

void Connection::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

void Connection::retryNow()
{
    m_watcher->retryNow();
}

void Connection::resume(const Session &session)
{
    m_admission.session = session;
    m_admission.tokenKind = Admission::TokenKind::Temporary;
    m_api.setToken(session.token.toLatin1());
    keepTokenIfWanted();
    watch();
}

void Connection::signOut()
{
    if (m_admission.tokenKind == Admission::TokenKind::Kept) {
        forgetToken(profile());
        m_admission.tokenKind = Admission::TokenKind::Temporary;
    }
}

QString Connection::linkTo(std::variant<JobId, RunId> target) const
{
    return Link{authorityOf(m_admission.admins.constFirst()), target}.text();
}

const Group *Connection::group(GroupId id) const
{
    const auto found = std::ranges::find(m_groups, id, &Group::id);
    return found == m_groups.end() ? nullptr : &*found;
}

const Group *Connection::group(const QString &name) const
{
    const auto found = std::ranges::find(m_groups, name, [](const Group &each) { return each.spec.name; });
    return found == m_groups.end() ? nullptr : &*found;
}

QStringList Connection::groupNames(Role role) const
{
    QStringList names;
    for (const Group &each : m_groups) {
        if (session().rights.allows(role, each.id))
            names.append(each.spec.name);
    }
    return names;
}

QString Connection::refusal(Role needed, const QString &group) const
{
    const Rights &rights = session().rights;
    if (group.isEmpty() && !rights.allowsSomewhere(needed))
        return tr("This needs the role %1.").arg(Words::of(needed));
    if (!group.isEmpty() && !rights.allows(needed, group))
        return tr("This needs the role %1 in the group %2.").arg(Words::of(needed), group);
    return refusal();
}

QString Connection::refusal() const
{
    return m_state == State::Live ? QString() : tr("There is no connection to the admin.");
}

void Connection::keepLive(LiveRequest &request, const std::function<bool(const Change &)> &concerns)
{
    connect(this, &Connection::outdated, &request, &LiveRequest::refresh);
    connect(this, &Connection::changed, &request, [&request, concerns](const Change &change) {
        if (concerns(change))
            request.refresh();
    });
    request.reload();
}

bool touchesJobs(const Change &change)
{
    return !change.jobs.isEmpty();
}

bool touchesRuns(const Change &change)
{
    return !change.runs.isEmpty();
}

bool touchesJobsOrRuns(const Change &change)
{
    return touchesJobs(change) || touchesRuns(change);
}

} // namespace carillon
