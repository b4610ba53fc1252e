#pragma once

#include "changewatcher.h"
#include "link.h"
#include "livevalue.h"
#include "profile.h"

namespace carillon {

/// What signing in yields.
struct Admission
{
    enum class TokenKind {
        Given,     ///< From the environment; not ours to end.
        Kept,      ///< In the keychain, until the user signs out.
        Temporary, ///< Ends with the connection.
    };

    Profile profile;
    QList<QUrl> admins;
    TlsTrust trust;
    Session session; ///< With the token
    TokenKind tokenKind = TokenKind::Given;
};

/// A signed-in user's line to a cluster: the API, its changes, the user's rights, the groups and the calendars.
class Connection : public QObject
{
    Q_OBJECT

public:
    enum class State { Live, Interrupted, SignedOut };

    Connection(const Admission &admission, const Clock &clock);
    ~Connection() override;

    ApiClient &api() { return m_api; }
    Instant now() const { return m_clock.now(); }
    const Profile &profile() const { return m_admission.profile; }
    const Session &session() const { return m_admission.session; }
    QString linkTo(std::variant<JobId, RunId> target) const;

    State state() const { return m_state; }
    /// Of the present interruption: its cause, when it began, and when the next try is.
    struct Interruption
    {
        Error cause;
        Instant since;
        Instant nextTry;
    };
    const Interruption &interruption() const { return m_interruption; }
    void retryNow();
    /// Goes on after a new sign-in of the same user.
    void resume(const Session &session);
    /// Has the token revoked and forgotten when this is deleted.
    void signOut();

    const std::vector<Group> &groups() const { return m_groups; }
    const Group *group(GroupId id) const;
    const Group *group(const QString &name) const;
    /// Of those in which the user has this role.
    QStringList groupNames(Role role = Role::Viewer) const;
    const Calendars &calendars() const { return m_calendars; }

    /// Why the user cannot act with this role now; empty if they can. With no group, any one will do.
    QString refusal(Role needed, const QString &group = {}) const;
    /// The same, for what needs no role.
    QString refusal() const;

    /// Refreshes the request on each change that concerns it, and whenever anything may have changed.
    void keepLive(LiveRequest &request, const std::function<bool(const Change &)> &concerns);
    void refreshAll() { emit outdated(); }
    void refreshGroups() { m_groupsRequest.refresh(); }

signals:
    void changed(const carillon::Change &change);
    void outdated();
    void groupsChanged();
    void calendarsChanged();
    /// Or the rights.
    void stateChanged();
    void keychainFailed(const carillon::Error &error);

private:
    void watch();
    void keepTokenIfWanted();
    void setState(State state);

    Admission m_admission;
    const Clock &m_clock;
    ApiClient m_api;
    std::unique_ptr<ChangeWatcher> m_watcher;
    State m_state = State::Live;
    Interruption m_interruption;
    std::vector<Group> m_groups;
    LiveValue<Page<Group>> m_groupsRequest;
    Calendars m_calendars;
    LiveValue<Page<Calendar>> m_calendarsRequest;
    LiveValue<Session> m_sessionRequest;
};

bool touchesJobs(const Change &change);
bool touchesRuns(const Change &change);
bool touchesJobsOrRuns(const Change &change);

} // namespace carillon
