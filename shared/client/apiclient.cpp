#include "apiclient.h"

#include "background.h"
#include "logrequest.h"

#include <QUuid>

namespace carillon {

namespace {

constexpr Duration callTimeout = 30s;
constexpr Duration applyTimeout = 5min;
constexpr Duration bulkTimeout = 12h;
/// The admin says something every 10 s.
constexpr Duration longestStreamSilence = 25s;
constexpr qint64 largestReply = qint64(1) << 30;

template<class Tag>
QByteArray below(const char *collection, Id<Tag> id, const QByteArray &rest = {})
{
    return collection + ('/' + QByteArray::number(id.value)) + rest;
}

template<class Query = Nothing>
HttpCall get(const QByteArray &path, const Query &query = {}, Duration timeout = callTimeout)
{
    const QByteArray text = toQuery(query);
    return {.method = "GET", .target = text.isEmpty() ? path : path + '?' + text, .timeout = timeout};
}

template<class Body = Nothing>
HttpCall send(const QByteArray &method, const QByteArray &path, const Body &body = {}, Duration timeout = callTimeout)
{
    return {.method = method, .target = path, .body = toJson(body), .timeout = timeout};
}

bool wasUnsent(const Result<HttpResponse> &response)
{
    return !response && response.error().provesUnsent();
}

/// An admin's own 503 says that nothing has happened. A proxy's does not.
bool didNothing(const Result<HttpResponse> &response)
{
    return response ? response->status == 503 && errorOfJson(response->body) : wasUnsent(response);
}

bool wasNotServed(const Result<HttpResponse> &response)
{
    if (!response || response->status == 503)
        return true;
    const std::optional<Error> error = response->status == 502 ? errorOfJson(response->body) : std::nullopt;
    return error && error->code == ErrorCode::NoReply;
}

template<class Reply>
Result<Reply> replyIn(const HttpResponse &response)
{
    Result<Reply> reply = Error::invalid("it lacks the headers of a log");
    if constexpr (!std::is_same_v<Reply, LogChunk>)
        reply = fromJson<Reply>(response.body, UnknownKeys::Ignore);
    else if (const std::optional<LogChunk> chunk = logChunkOf(response))
        reply = *chunk;
    return reply ? std::move(reply)
                 : Error{ErrorCode::Protocol, {}, "this is no answer of a Carillon admin: " + reply.error().text()};
}

} // namespace

ApiClient::ApiClient(const QList<QUrl> &admins, const TlsTrust &trust, const QByteArray &token)
    : m_admins(admins, trust)
    , m_token(token)
{}

HttpHeaders ApiClient::headers() const
{
    return {{"Authorization", "Bearer " + m_token}, {"Content-Type", "application/json"}};
}

template<class Reply>
void ApiClient::call(HttpCall request, Repeat repeat, const QObject *context, Callback<Reply> done)
{
    request.target.prepend("v1/");
    request.headers = headers();
    request.largestReply = largestReply;
    if (repeat == Repeat::WithKey)
        request.headers.append(HttpHeader{"Idempotency-Key", QUuid::createUuid().toByteArray(QUuid::WithoutBraces)});

    // That a later admin did nothing must not hide that an earlier one may have.
    const auto doubt = std::make_shared<std::optional<Error>>();
    const auto triesNext = [repeat, doubt, isWrite = request.method != "GET"](const Result<HttpResponse> &response) {
        if (didNothing(response))
            return true;
        if (isWrite && wasNotServed(response))
            *doubt = response ? errorOf(*response) : response.error();
        return repeat != Repeat::IfUnsent && wasNotServed(response);
    };
    m_admins.send(request, triesNext, context,
                  [context, doubt, done = std::move(done)](const Result<HttpResponse> &response) {
                      if (response && response->status == 200)
                          inBackground(context, [response = *response] { return replyIn<Reply>(response); }, done);
                      else if (*doubt && wasNotServed(response))
                          done(**doubt);
                      else
                          done(response ? errorOf(*response) : response.error());
                  });
}

template<class Reply>
void ApiClient::sendJobSet(const QByteArray &path, const SharedJobSet &set, const QObject *context,
                           Callback<Reply> done)
{
    inBackground(
        context, [path, set] { return send("POST", path, *set, applyTimeout); },
        [self = QPointer(this), context, done = std::move(done)](const HttpCall &request) {
            if (self)
                self->call(request, Repeat::Safely, context, done);
        });
}

void ApiClient::signIn(const SignIn &request, const QObject *context, Callback<Session> done)
{
    call(send("POST", "session", request), Repeat::Safely, context, std::move(done));
}

void ApiClient::session(const QObject *context, Callback<Session> done)
{
    call(get("session"), Repeat::Safely, context, std::move(done));
}

void ApiClient::signOut(const QObject *context, Callback<Nothing> done)
{
    call(send("DELETE", "session"), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::changePassword(const PasswordChange &change, const QObject *context, Callback<Nothing> done)
{
    call(send("POST", "session/password", change), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::users(const QObject *context, Callback<Page<User>> done)
{
    call(get("users"), Repeat::Safely, context, std::move(done));
}

void ApiClient::createUser(const NewUser &user, const QObject *context, Callback<User> done)
{
    call(send("POST", "users", user), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::updateUser(UserId id, const UserUpdate &update, const QObject *context, Callback<User> done)
{
    call(send("PUT", below("users", id), update), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::deleteUser(UserId id, const QObject *context, Callback<Nothing> done)
{
    call(send("DELETE", below("users", id)), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::tokens(const QObject *context, Callback<Page<Token>> done)
{
    call(get("tokens"), Repeat::Safely, context, std::move(done));
}

void ApiClient::createToken(const NewToken &token, const QObject *context, Callback<Token> done)
{
    call(send("POST", "tokens", token), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::revokeToken(TokenId id, const QObject *context, Callback<Nothing> done)
{
    call(send("DELETE", below("tokens", id)), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::audit(const AuditQuery &query, const QObject *context, Callback<Page<AuditEntry>> done)
{
    call(get("audit", query), Repeat::Safely, context, std::move(done));
}

void ApiClient::admins(const QObject *context, Callback<Page<AdminStatus>> done)
{
    call(get("admins"), Repeat::Safely, context, std::move(done));
}

void ApiClient::groups(const QObject *context, Callback<Page<Group>> done)
{
    call(get("groups"), Repeat::Safely, context, std::move(done));
}

void ApiClient::createGroup(const GroupSpec &group, const QObject *context, Callback<Group> done)
{
    call(send("POST", "groups", group), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::updateGroup(GroupId id, const GroupUpdate &update, const QObject *context, Callback<Group> done)
{
    call(send("PUT", below("groups", id), update), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::deleteGroup(GroupId id, const QObject *context, Callback<Nothing> done)
{
    call(send("DELETE", below("groups", id)), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::drain(GroupId group, const DrainRequest &request, const QObject *context, Callback<Group> done)
{
    call(send("POST", below("groups", group, "/drain"), request), Repeat::Safely, context, std::move(done));
}

void ApiClient::setGroupToken(GroupId group, const NewGroupToken &token, const QObject *context,
                              Callback<GroupToken> done)
{
    call(send("POST", below("groups", group, "/token"), token), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::retirePreviousGroupToken(GroupId group, const QObject *context, Callback<Nothing> done)
{
    call(send("DELETE", below("groups", group, "/token/previous")), Repeat::Safely, context, std::move(done));
}

void ApiClient::removeGroupToken(GroupId group, const QObject *context, Callback<Nothing> done)
{
    call(send("DELETE", below("groups", group, "/token")), Repeat::Safely, context, std::move(done));
}

void ApiClient::secrets(GroupId group, const QObject *context, Callback<Page<SecretInfo>> done)
{
    call(get(below("groups", group, "/secrets")), Repeat::Safely, context, std::move(done));
}

void ApiClient::setSecret(GroupId group, const NewSecret &secret, const QObject *context, Callback<Nothing> done)
{
    call(send("POST", below("groups", group, "/secrets"), secret), Repeat::Safely, context, std::move(done));
}

void ApiClient::deleteSecret(GroupId group, const QString &name, const QObject *context, Callback<Nothing> done)
{
    call(send("POST", below("groups", group, "/secrets/delete"), SecretInfo{name}), Repeat::IfUnsent, context,
         std::move(done));
}

void ApiClient::channels(const QObject *context, Callback<Page<Channel>> done)
{
    call(get("channels"), Repeat::Safely, context, std::move(done));
}

void ApiClient::createChannel(const NewChannel &channel, const QObject *context, Callback<Channel> done)
{
    call(send("POST", "channels", channel), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::updateChannel(ChannelId id, const ChannelUpdate &update, const QObject *context, Callback<Channel> done)
{
    call(send("PUT", below("channels", id), update), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::deleteChannel(ChannelId id, const QObject *context, Callback<Nothing> done)
{
    call(send("DELETE", below("channels", id)), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::testChannel(ChannelId id, const ChannelTest &test, const QObject *context, Callback<Nothing> done)
{
    call(send("POST", below("channels", id, "/test"), test, applyTimeout), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::alarms(const AlarmQuery &query, const QObject *context, Callback<Page<Alarm>> done)
{
    call(get("alarms", query), Repeat::Safely, context, std::move(done));
}

void ApiClient::silences(const QObject *context, Callback<Page<Silence>> done)
{
    call(get("silences"), Repeat::Safely, context, std::move(done));
}

void ApiClient::silence(const NewSilence &silence, const QObject *context, Callback<Silence> done)
{
    call(send("POST", "silences", silence), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::endSilence(SilenceId id, const QObject *context, Callback<Nothing> done)
{
    call(send("DELETE", below("silences", id)), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::calendars(const QObject *context, Callback<Page<Calendar>> done)
{
    call(get("calendars"), Repeat::Safely, context, std::move(done));
}

void ApiClient::saveCalendar(const Calendar &calendar, const QObject *context, Callback<Calendar> done)
{
    call(send("POST", "calendars", calendar), Repeat::Safely, context, std::move(done));
}

void ApiClient::deleteCalendar(const QString &name, const QObject *context, Callback<Nothing> done)
{
    call(send("POST", "calendars/delete", CalendarName{name}), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::freezes(const QObject *context, Callback<Page<FreezeStatus>> done)
{
    call(get("freezes"), Repeat::Safely, context, std::move(done));
}

void ApiClient::freeze(const NewFreeze &freeze, const QObject *context, Callback<FreezeStatus> done)
{
    call(send("POST", "freezes", freeze), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::thaw(FreezeId id, const Thaw &thaw, const QObject *context, Callback<Nothing> done)
{
    call(send("POST", below("freezes", id, "/thaw"), thaw), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::actOnJobs(const BulkRequest &request, const QObject *context, Callback<BulkTally> done)
{
    call(send("POST", "jobs/bulk", request, applyTimeout), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::previewBackfill(JobId id, const BackfillRequest &request, const QObject *context,
                                Callback<BackfillPreview> done)
{
    call(get(below("jobs", id, "/backfill"), request), Repeat::Safely, context, std::move(done));
}

void ApiClient::startBackfill(JobId id, const BackfillRequest &request, const QObject *context, Callback<Backfill> done)
{
    call(send("POST", below("jobs", id, "/backfill"), request), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::backfills(const QObject *context, Callback<Page<Backfill>> done)
{
    call(get("backfills"), Repeat::Safely, context, std::move(done));
}

void ApiClient::cancelBackfill(BackfillId id, const QObject *context, Callback<Backfill> done)
{
    call(send("POST", below("backfills", id, "/cancel")), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::flow(JobId id, const FlowQuery &query, const QObject *context, Callback<FlowGraph> done)
{
    call(get(below("jobs", id, "/flow"), query), Repeat::Safely, context, std::move(done));
}

void ApiClient::why(JobId id, const WhyQuery &query, const QObject *context, Callback<Explanation> done)
{
    call(get(below("jobs", id, "/why"), query), Repeat::Safely, context, std::move(done));
}

void ApiClient::markSucceeded(RunId id, const SuccessMark &mark, const QObject *context, Callback<Run> done)
{
    call(send("POST", below("runs", id, "/succeed"), mark), Repeat::WithKey, context, std::move(done));
}

void ApiClient::apply(const SharedJobSet &set, const QObject *context, Callback<ApplyReport> done)
{
    sendJobSet("apply", set, context, std::move(done));
}

void ApiClient::previewApply(const SharedJobSet &set, const QObject *context, Callback<ApplyPreview> done)
{
    sendJobSet("apply/preview", set, context, std::move(done));
}

void ApiClient::jobs(const JobQuery &query, const QObject *context, Callback<Page<Job>> done)
{
    call(get("jobs", query), Repeat::Safely, context, std::move(done));
}

void ApiClient::jobCounts(const JobFilter &filter, const QObject *context, Callback<Page<JobCounts>> done)
{
    call(get("jobs/counts", filter), Repeat::Safely, context, std::move(done));
}

void ApiClient::job(JobId id, const QObject *context, Callback<Job> done)
{
    call(get(below("jobs", id)), Repeat::Safely, context, std::move(done));
}

void ApiClient::createJob(const NewJob &job, const QObject *context, Callback<Job> done)
{
    call(send("POST", "jobs", job), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::updateJob(JobId id, const JobUpdate &update, const QObject *context, Callback<Job> done)
{
    call(send("PUT", below("jobs", id), update), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::setEnabled(JobId id, bool enabled, const QObject *context, Callback<Job> done)
{
    call(send("POST", below("jobs", id, enabled ? "/start" : "/stop")), Repeat::Safely, context, std::move(done));
}

void ApiClient::deleteJob(JobId id, const QObject *context, Callback<Nothing> done)
{
    call(send("DELETE", below("jobs", id)), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::revisions(JobId id, const RevisionQuery &query, const QObject *context,
                          Callback<Page<JobRevision>> done)
{
    call(get(below("jobs", id, "/revisions"), query), Repeat::Safely, context, std::move(done));
}

void ApiClient::revision(JobId id, int number, const QObject *context, Callback<JobRevision> done)
{
    call(get(below("jobs", id, "/revisions/" + QByteArray::number(number))), Repeat::Safely, context, std::move(done));
}

void ApiClient::restoreScript(JobId id, const ScriptRestore &restore, const QObject *context, Callback<Job> done)
{
    call(send("POST", below("jobs", id, "/restore"), restore), Repeat::Safely, context, std::move(done));
}

void ApiClient::startRun(JobId id, const RunRequest &request, const QObject *context, Callback<Run> done)
{
    call(send("POST", below("jobs", id, "/run"), request), Repeat::WithKey, context, std::move(done));
}

void ApiClient::rerun(RunId id, const RerunRequest &request, const QObject *context, Callback<Run> done)
{
    call(send("POST", below("runs", id, "/rerun"), request), Repeat::WithKey, context, std::move(done));
}

void ApiClient::kill(RunId id, const KillRequest &request, const QObject *context, Callback<Run> done)
{
    call(send("POST", below("runs", id, "/kill"), request), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::killJob(JobId id, const QObject *context, Callback<KillTally> done)
{
    call(send("POST", below("jobs", id, "/kill")), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::runs(const RunQuery &query, const QObject *context, Callback<Page<Run>> done)
{
    call(get("runs", query), Repeat::Safely, context, std::move(done));
}

void ApiClient::recentFires(const RecentQuery &query, const QObject *context, Callback<Page<RecentFires>> done)
{
    call(get("runs/recent", query), Repeat::Safely, context, std::move(done));
}

void ApiClient::totals(const TotalsQuery &query, const QObject *context, Callback<Page<RunTotal>> done)
{
    call(get("totals", query), Repeat::Safely, context, std::move(done));
}

void ApiClient::forecast(const TotalsQuery &query, const QObject *context, Callback<Page<RunTotal>> done)
{
    call(get("forecast", query), Repeat::Safely, context, std::move(done));
}

void ApiClient::countCleanUp(const CleanUp &request, const QObject *context, Callback<CleanUpTally> done)
{
    call(get("cleanup", request, bulkTimeout), Repeat::Safely, context, std::move(done));
}

void ApiClient::cleanUp(const CleanUp &request, const QObject *context, Callback<CleanUpTally> done)
{
    call(send("POST", "cleanup", request, bulkTimeout), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::previewCutOver(const CutOver &request, const QObject *context, Callback<CutOverReport> done)
{
    call(get("cutover", request), Repeat::Safely, context, std::move(done));
}

void ApiClient::cutOver(const CutOver &request, const QObject *context, Callback<CutOverReport> done)
{
    call(send("POST", "cutover", request, bulkTimeout), Repeat::IfUnsent, context, std::move(done));
}

void ApiClient::log(RunId id, const LogQuery &range, const QObject *context, Callback<LogChunk> done)
{
    call(get(below("runs", id, "/log"), range), Repeat::Safely, context, std::move(done));
}

void ApiClient::run(RunId id, const QObject *context, Callback<Run> done)
{
    call(get(below("runs", id)), Repeat::Safely, context, std::move(done));
}

void ApiClient::stream(const QByteArray &target, const QByteArray &lastEventId, const QObject *context,
                       std::function<void(const QByteArray &)> receive, Callback<> ended)
{
    HttpCall request{"GET", "v1/" + target, headers(), {}, longestStreamSilence};
    request.receive = std::move(receive);
    if (!lastEventId.isEmpty())
        request.headers.append(HttpHeader{"Last-Event-ID", lastEventId});
    // Only a stream that has not begun may move on by itself: a later one has to resume from its last event.
    m_admins.send(request, wasUnsent, context, [this, ended = std::move(ended)](const Result<HttpResponse> &response) {
        if (!wasUnsent(response) && wasNotServed(response))
            m_admins.moveOn();
        if (response && response->status == 200)
            ended({});
        else
            ended(response ? errorOf(*response) : response.error());
    });
}

} // namespace carillon
