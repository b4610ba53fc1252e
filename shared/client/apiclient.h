#pragma once

#include "account.h"
#include "alarm.h"
#include "apiformat.h"
#include "audit.h"
#include "backfill.h"
#include "channel.h"
#include "cluster.h"
#include "cutover.h"
#include "explanation.h"
#include "flow.h"
#include "freeze.h"
#include "groupsecrets.h"
#include "jobqueries.h"
#include "queries.h"
#include "requests.h"
#include "serverlist.h"
#include "session.h"
#include "totals.h"

namespace carillon {

/// It can be large, and is written out on another thread.
using SharedJobSet = std::shared_ptr<const JobSet>;

/// The /v1/ API, for the console and the command line.
///
/// Each call ends by calling `done`, later, unless `context` has been deleted. A call moves on to the next admin only
/// if that cannot make it happen twice. Replies are parsed on a pool thread, so a large one stalls no window.
class ApiClient : public QObject
{
public:
    ApiClient(const QList<QUrl> &admins, const TlsTrust &trust, const QByteArray &token);

    const QUrl &currentAdmin() const { return m_admins.current(); }
    void setToken(const QByteArray &token) { m_token = token; }

    void signIn(const SignIn &request, const QObject *context, Callback<Session> done);
    void session(const QObject *context, Callback<Session> done);
    void signOut(const QObject *context, Callback<Nothing> done);

    void changePassword(const PasswordChange &change, const QObject *context, Callback<Nothing> done);
    void users(const QObject *context, Callback<Page<User>> done);
    void createUser(const NewUser &user, const QObject *context, Callback<User> done);
    void updateUser(UserId id, const UserUpdate &update, const QObject *context, Callback<User> done);
    void deleteUser(UserId id, const QObject *context, Callback<Nothing> done);
    void tokens(const QObject *context, Callback<Page<Token>> done);
    void createToken(const NewToken &token, const QObject *context, Callback<Token> done);
    void revokeToken(TokenId id, const QObject *context, Callback<Nothing> done);
    void audit(const AuditQuery &query, const QObject *context, Callback<Page<AuditEntry>> done);

    void admins(const QObject *context, Callback<Page<AdminStatus>> done);
    void groups(const QObject *context, Callback<Page<Group>> done);
    void createGroup(const GroupSpec &group, const QObject *context, Callback<Group> done);
    void updateGroup(GroupId id, const GroupUpdate &update, const QObject *context, Callback<Group> done);
    void deleteGroup(GroupId id, const QObject *context, Callback<Nothing> done);
    void drain(GroupId group, const DrainRequest &request, const QObject *context, Callback<Group> done);

    void setGroupToken(GroupId group, const NewGroupToken &token, const QObject *context, Callback<GroupToken> done);
    void retirePreviousGroupToken(GroupId group, const QObject *context, Callback<Nothing> done);
    void removeGroupToken(GroupId group, const QObject *context, Callback<Nothing> done);
    void secrets(GroupId group, const QObject *context, Callback<Page<SecretInfo>> done);
    void setSecret(GroupId group, const NewSecret &secret, const QObject *context, Callback<Nothing> done);
    void deleteSecret(GroupId group, const QString &name, const QObject *context, Callback<Nothing> done);

    void channels(const QObject *context, Callback<Page<Channel>> done);
    void createChannel(const NewChannel &channel, const QObject *context, Callback<Channel> done);
    void updateChannel(ChannelId id, const ChannelUpdate &update, const QObject *context, Callback<Channel> done);
    void deleteChannel(ChannelId id, const QObject *context, Callback<Nothing> done);
    void testChannel(ChannelId id, const ChannelTest &test, const QObject *context, Callback<Nothing> done);
    void alarms(const AlarmQuery &query, const QObject *context, Callback<Page<Alarm>> done);
    void silences(const QObject *context, Callback<Page<Silence>> done);
    void silence(const NewSilence &silence, const QObject *context, Callback<Silence> done);
    void endSilence(SilenceId id, const QObject *context, Callback<Nothing> done);

    void calendars(const QObject *context, Callback<Page<Calendar>> done);
    void saveCalendar(const Calendar &calendar, const QObject *context, Callback<Calendar> done);
    void deleteCalendar(const QString &name, const QObject *context, Callback<Nothing> done);
    void freezes(const QObject *context, Callback<Page<FreezeStatus>> done);
    void freeze(const NewFreeze &freeze, const QObject *context, Callback<FreezeStatus> done);
    void thaw(FreezeId id, const Thaw &thaw, const QObject *context, Callback<Nothing> done);
    void actOnJobs(const BulkRequest &request, const QObject *context, Callback<BulkTally> done);
    void previewBackfill(JobId id, const BackfillRequest &request, const QObject *context,
                         Callback<BackfillPreview> done);
    void startBackfill(JobId id, const BackfillRequest &request, const QObject *context, Callback<Backfill> done);
    void backfills(const QObject *context, Callback<Page<Backfill>> done);
    void cancelBackfill(BackfillId id, const QObject *context, Callback<Backfill> done);
    void flow(JobId id, const FlowQuery &query, const QObject *context, Callback<FlowGraph> done);
    void why(JobId id, const WhyQuery &query, const QObject *context, Callback<Explanation> done);
    void markSucceeded(RunId id, const SuccessMark &mark, const QObject *context, Callback<Run> done);

    void apply(const SharedJobSet &set, const QObject *context, Callback<ApplyReport> done);
    void previewApply(const SharedJobSet &set, const QObject *context, Callback<ApplyPreview> done);
    void jobs(const JobQuery &query, const QObject *context, Callback<Page<Job>> done);
    void jobCounts(const JobFilter &filter, const QObject *context, Callback<Page<JobCounts>> done);
    void job(JobId id, const QObject *context, Callback<Job> done);
    void createJob(const NewJob &job, const QObject *context, Callback<Job> done);
    void updateJob(JobId id, const JobUpdate &update, const QObject *context, Callback<Job> done);
    void setEnabled(JobId id, bool enabled, const QObject *context, Callback<Job> done);
    void deleteJob(JobId id, const QObject *context, Callback<Nothing> done);
    void revisions(JobId id, const RevisionQuery &query, const QObject *context, Callback<Page<JobRevision>> done);
    void revision(JobId id, int number, const QObject *context, Callback<JobRevision> done);
    void restoreScript(JobId id, const ScriptRestore &restore, const QObject *context, Callback<Job> done);

    void startRun(JobId id, const RunRequest &request, const QObject *context, Callback<Run> done);
    void rerun(RunId id, const RerunRequest &request, const QObject *context, Callback<Run> done);
    void kill(RunId id, const KillRequest &request, const QObject *context, Callback<Run> done);
    void killJob(JobId id, const QObject *context, Callback<KillTally> done);
    void runs(const RunQuery &query, const QObject *context, Callback<Page<Run>> done);
    void recentFires(const RecentQuery &query, const QObject *context, Callback<Page<RecentFires>> done);
    void totals(const TotalsQuery &query, const QObject *context, Callback<Page<RunTotal>> done);
    void forecast(const TotalsQuery &query, const QObject *context, Callback<Page<RunTotal>> done);
    void countCleanUp(const CleanUp &request, const QObject *context, Callback<CleanUpTally> done);
    void cleanUp(const CleanUp &request, const QObject *context, Callback<CleanUpTally> done);
    void previewCutOver(const CutOver &request, const QObject *context, Callback<CutOverReport> done);
    void cutOver(const CutOver &request, const QObject *context, Callback<CutOverReport> done);
    void log(RunId id, const LogQuery &range, const QObject *context, Callback<LogChunk> done);
    void run(RunId id, const QObject *context, Callback<Run> done);

    /// Opens a stream of Server-Sent Events. `ended` gets no error if the admin closed it in good order.
    void stream(const QByteArray &target, const QByteArray &lastEventId, const QObject *context,
                std::function<void(const QByteArray &)> receive, Callback<> ended);

private:
    enum class Repeat { IfUnsent, Safely, WithKey };

    template<class Reply>
    void call(HttpCall request, Repeat repeat, const QObject *context, Callback<Reply> done);
    template<class Reply>
    void sendJobSet(const QByteArray &path, const SharedJobSet &set, const QObject *context, Callback<Reply> done);
    HttpHeaders headers() const;

    ServerList m_admins;
    QByteArray m_token;
};

} // namespace carillon
