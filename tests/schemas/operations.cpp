#include "operations.h"

#include "apiclient.h"

#include <ranges>

namespace carillon {

namespace {

struct Bytes
{};

template<class Input, class Answer>
Operation call(const QString &id, const QByteArray &route, const QString &summary, const QByteArray &example = "{}")
{
    Operation operation{id, route.split(' ').first(), route.split(' ').last(), summary, example};
    operation.input = [isGet = operation.method == "GET"](SchemaBook &book) {
        return isGet ? book.objectOf<Input>(SchemaBook::Use::Request) : book.of<Input>(SchemaBook::Use::Request);
    };
    if constexpr (!std::is_same_v<Answer, Bytes>)
        operation.answer = [](SchemaBook &book) { return book.of<Answer>(SchemaBook::Use::Answer); };
    return operation;
}

const QByteArray exampleJob = R"("name":"report","group":"billing","script":{"source":"echo $1"},)"
                              R"("schedule":{"cron":"0 30 2 * * ?","zone":"Europe/Berlin"})";
const QByteArray exampleDay = R"({"from":"2027-03-14T00:00:00Z","to":"2027-03-15T00:00:00Z","step":"6h"})";

std::vector<Operation> jobOperations()
{
    const QByteArray set = R"({"jobs":[{)" + exampleJob + R"(,"timeout":"10m"}]})";
    return {
        call<JobUpdate, Job>("updateJob", "PUT /v1/jobs/{}", "Replace a job", '{' + exampleJob + R"(,"version":1})"),
        call<JobSet, ApplyPreview>("previewApply", "POST /v1/apply/preview", "Say what a job file would change", set),
        call<JobSet, ApplyReport>("apply", "POST /v1/apply", "Apply a job file, whole or not at all", set),
        call<NewJob, Job>("createJob", "POST /v1/jobs", "Create a job",
                          R"({"name":"mail","group":"billing","handler":"mail"})"),
        call<JobQuery, Page<Job>>("listJobs", "GET /v1/jobs", "List jobs", R"({"group":"billing"})"),
        call<JobFilter, Page<JobCounts>>("countJobs", "GET /v1/jobs/counts", "Count jobs, by group"),
        call<Nothing, Job>("getJob", "GET /v1/jobs/{}", "Get a job"),
        call<Nothing, Job>("stopJob", "POST /v1/jobs/{}/stop", "Stop a job's schedule"),
        call<Nothing, Job>("startJob", "POST /v1/jobs/{}/start", "Start a job's schedule"),
        call<RevisionQuery, Page<JobRevision>>("listRevisions", "GET /v1/jobs/{}/revisions", "List a job's versions"),
        call<Nothing, JobRevision>("getRevision", "GET /v1/jobs/{}/revisions/{}", "Get one version of a job"),
        call<ScriptRestore, Job>("restoreScript", "POST /v1/jobs/{}/restore", "Save an earlier script again",
                                 R"({"revision":1})"),
        call<Nothing, Nothing>("deleteJob", "DELETE /v1/jobs/{}", "Delete a job"),
        call<TotalsQuery, Page<RunTotal>>("forecast", "GET /v1/forecast", "Count the fires to come", exampleDay),
    };
}

std::vector<Operation> runOperations()
{
    return {
        call<RunRequest, Run>("runJob", "POST /v1/jobs/{}/run", "Fire a job now", R"({"param":"eu"})"),
        call<KillRequest, Run>("killRun", "POST /v1/runs/{}/kill", "Kill a run", R"({"wholeFire":true})"),
        call<SuccessMark, Run>("markSucceeded", "POST /v1/runs/{}/succeed", "Have a run's fire count as succeeded",
                               R"({"reason":"done by hand"})"),
        call<RerunRequest, Run>("rerun", "POST /v1/runs/{}/rerun", "Repeat a run's fire"),
        call<Nothing, KillTally>("killJob", "POST /v1/jobs/{}/kill", "Kill all of a job's open fires"),
        call<RunQuery, Page<Run>>("listRuns", "GET /v1/runs", "List runs, newest first",
                                  R"({"jobName":"billing/report"})"),
        call<RecentQuery, Page<RecentFires>>("recentFires", "GET /v1/runs/recent",
                                             "Get the states of jobs' latest fires", R"({"jobs":"1-20"})"),
        call<Nothing, Run>("getRun", "GET /v1/runs/{}", "Get a run"),
        call<LogQuery, Bytes>("readLog", "GET /v1/runs/{}/log", "Read a part of a run's log", R"({"offset":-4096})"),
        call<LogStreamQuery, Bytes>("streamLog", "GET /v1/runs/{}/log/stream", "Follow a run's log"),
        call<TotalsQuery, Page<RunTotal>>(
            "totals", "GET /v1/totals", "Count runs over time",
            R"({"from":"2020-01-01T00:00:00Z","to":"2100-01-01T00:00:00Z","step":"365d"})"),
        call<CleanUp, CleanUpTally>("countCleanUp", "GET /v1/cleanup", "Count what a clean-up would remove",
                                    R"({"keep":1000})"),
        call<CleanUp, CleanUpTally>("cleanUp", "POST /v1/cleanup", "Remove old runs", R"({"keep":1000})"),
        call<Nothing, Bytes>("streamChanges", "GET /v1/events", "Follow all changes"),
    };
}

std::vector<Operation> planOperations()
{
    const QByteArray range = R"({"from":"2020-01-01T00:00:00Z","to":"2020-04-01T00:00:00Z"})";
    return {
        call<Calendar, Calendar>("saveCalendar", "POST /v1/calendars", "Create or replace a calendar",
                                 R"({"name":"cn","holidays":["2027-10-01"],"workdays":["2027-10-09"]})"),
        call<Nothing, Page<Calendar>>("listCalendars", "GET /v1/calendars", "List the calendars"),
        call<CalendarName, Nothing>("deleteCalendar", "POST /v1/calendars/delete", "Delete a calendar that no job uses",
                                    R"({"name":"cn"})"),
        call<NewFreeze, FreezeStatus>("freeze", "POST /v1/freezes", "Hold the fires of many jobs",
                                      R"({"groups":["billing"],"reason":"release","duration":"1h"})"),
        call<Nothing, Page<FreezeStatus>>("listFreezes", "GET /v1/freezes", "List the freezes that have not ended"),
        call<BackfillRequest, BackfillPreview>("previewBackfill", "GET /v1/jobs/{}/backfill",
                                               "List a job's fires for a past range", range),
        call<BackfillRequest, Backfill>("startBackfill", "POST /v1/jobs/{}/backfill",
                                        "Run a job's fires for a past range", range),
        call<Nothing, Page<Backfill>>("listBackfills", "GET /v1/backfills", "List the latest backfills"),
        call<Nothing, Backfill>("cancelBackfill", "POST /v1/backfills/{}/cancel", "Start no more fires of a backfill"),
        call<Thaw, Nothing>("thaw", "POST /v1/freezes/{}/thaw", "End a freeze early", R"({"onThaw":"skip"})"),
        call<BulkRequest, BulkTally>("actOnJobs", "POST /v1/jobs/bulk", "Start, stop or kill many jobs",
                                     R"({"action":"stop","groups":["billing"]})"),
        call<FlowQuery, FlowGraph>("getFlow", "GET /v1/jobs/{}/flow",
                                   "Get a job's links, with their fires in one flow"),
        call<WhyQuery, Explanation>("why", "GET /v1/jobs/{}/why", "Say what became of a due time"),
    };
}

std::vector<Operation> groupOperations()
{
    return {
        call<GroupSpec, Group>("createGroup", "POST /v1/groups", "Create a group", R"({"name":"web"})"),
        call<GroupUpdate, Group>("updateGroup", "PUT /v1/groups/{}", "Change a group",
                                 R"({"title":"Billing","addresses":["http://127.0.0.1:1/"],"version":1})"),
        call<Nothing, Nothing>("deleteGroup", "DELETE /v1/groups/{}", "Delete a group that is not in use"),
        call<Nothing, Page<Group>>("listGroups", "GET /v1/groups", "List groups, with their executors"),
        call<DrainRequest, Group>("drain", "POST /v1/groups/{}/drain", "Give an executor no new runs, or resume it",
                                  R"({"address":"http://127.0.0.1:1/"})"),
        call<NewGroupToken, GroupToken>("setGroupToken", "POST /v1/groups/{}/token",
                                        "Give a group its own executor token", R"({"keepPrevious":true})"),
        call<Nothing, Nothing>("retireGroupToken", "DELETE /v1/groups/{}/token/previous", "End a rotation"),
        call<NewSecret, Nothing>("setSecret", "POST /v1/groups/{}/secrets", "Set a secret",
                                 R"({"name":"KEY","value":"open sesame"})"),
        call<Nothing, Page<SecretInfo>>("listSecrets", "GET /v1/groups/{}/secrets", "List the names of secrets"),
        call<SecretInfo, Nothing>("deleteSecret", "POST /v1/groups/{}/secrets/delete", "Delete a secret",
                                  R"({"name":"KEY"})"),
        call<Nothing, Nothing>("removeGroupToken", "DELETE /v1/groups/{}/token", "Go back to the global token"),
        call<Nothing, Page<AdminStatus>>("listAdmins", "GET /v1/admins", "List the admins"),
        call<CutOver, CutOverReport>("previewCutOver", "GET /v1/cutover", "Say what a cut-over from XXL-JOB would do"),
        call<CutOver, CutOverReport>("cutOver", "POST /v1/cutover", "Cut over from XXL-JOB"),
    };
}

std::vector<Operation> alarmOperations()
{
    const QByteArray channel = R"("name":"ops","kind":"slack","allGroups":true)";
    return {
        call<NewChannel, Channel>("createChannel", "POST /v1/channels", "Create an alarm channel",
                                  R"({"name":"team","kind":"slack","url":"https://chat.example/hook"})"),
        call<Nothing, Nothing>("deleteChannel", "DELETE /v1/channels/{}", "Delete a channel"),
        call<ChannelUpdate, Channel>("updateChannel", "PUT /v1/channels/{}", "Replace a channel",
                                     '{' + channel + R"(,"pause":"5m","version":1})"),
        call<ChannelTest, Nothing>("testChannel", "POST /v1/channels/{}/test", "Send a test message"),
        call<Nothing, Page<Channel>>("listChannels", "GET /v1/channels", "List the channels"),
        call<AlarmQuery, Page<Alarm>>("listAlarms", "GET /v1/alarms", "List alarms, newest first"),
        call<NewSilence, Silence>("silence", "POST /v1/silences", "Silence alarms",
                                  R"({"group":"billing","duration":"2h"})"),
        call<Nothing, Page<Silence>>("listSilences", "GET /v1/silences", "List the silences"),
        call<Nothing, Nothing>("endSilence", "DELETE /v1/silences/{}", "End a silence"),
    };
}

std::vector<Operation> accountOperations()
{
    return {
        call<NewUser, User>("createUser", "POST /v1/users", "Create a user",
                            R"({"name":"ops","password":"a long password","administrator":true})"),
        call<UserUpdate, User>("updateUser", "PUT /v1/users/{}", "Change a user",
                               R"({"administrator":true,"version":1})"),
        call<Nothing, Page<User>>("listUsers", "GET /v1/users", "List the users"),
        call<NewToken, Token>("createToken", "POST /v1/tokens", "Make an API token",
                              R"({"name":"ci","role":"editor"})"),
        call<Nothing, Page<Token>>("listTokens", "GET /v1/tokens", "List tokens and sign-ins"),
        call<Nothing, Nothing>("revokeToken", "DELETE /v1/tokens/{}", "Revoke a token"),
        call<AuditQuery, Page<AuditEntry>>("listAudit", "GET /v1/audit", "List the audit, newest first"),
        call<SignIn, Session>("signIn", "POST /v1/session", "Sign in",
                              R"({"user":"ops","password":"a long password"})"),
        call<Nothing, Session>("getSession", "GET /v1/session", "Say who is calling"),
        call<PasswordChange, Nothing>("changePassword", "POST /v1/session/password", "Change one's own password",
                                      R"({"current":"a long password","password":"a longer password"})"),
        call<Nothing, Nothing>("signOut", "DELETE /v1/session", "Sign out"),
        call<Nothing, Nothing>("deleteUser", "DELETE /v1/users/{}", "Delete a user"),
    };
}

} // namespace

std::vector<Operation> allOperations()
{
    std::vector<Operation> all;
    for (const auto family :
         {jobOperations, runOperations, planOperations, groupOperations, alarmOperations, accountOperations})
        all.append_range(std::views::as_rvalue(family()));
    return all;
}

} // namespace carillon
