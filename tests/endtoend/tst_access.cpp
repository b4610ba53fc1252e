#include "admin.h"
#include "changewatcher.h"
#include "deployment.h"
#include "webhookreceiver.h"

#include <QJsonDocument>

using namespace carillon;

namespace {

/// What a route is expected to ask of its caller. A route that is not listed here fails the test.
struct Expectation
{
    enum Kind {
        Public,
        ForMonitoring, ///< It has a token of its own; tst_monitoring.cpp sends that.
        ForExecutors,
        ForHessianExecutors, ///< The token is inside the message; tst_hessian.cpp sends those.
        Own,                 ///< Any user may call it, and gets only what is theirs.
        InGroup,             ///< It names something of the group "vault", and needs `role` there.
        ForAdministrators,
    };

    Kind kind;
    Role role = Role::Viewer;
    QByteArray input; ///< The body or the query.
};

const QByteArray vaultJob = R"("name":"vault-job","group":"vault","script":{"source":"echo vault-output"})";

/// These name what they are about in their input, as `{}`.
void addStockExpectations(QMap<QByteArray, Expectation> &all)
{
    using enum Expectation::Kind;
    const auto add = [&](const QByteArrayList &routes, const Expectation &expectation) {
        for (const QByteArray &route : routes)
            all.insert(route, expectation);
    };
    add({"POST /login", "POST /auth/doLogin", "* /toLogin"}, {Public, {}, "userName=viewer&password=viewer-password"});
    add({"POST /api"}, {ForHessianExecutors});
    add({"* /logout", "* /auth/logout", "* /jobgroup/pageList", "* /jobinfo/pageList", "* /joblog/pageList"}, {Own});
    add({"* /jobinfo/nextTriggerTime"}, {Own, {}, "cron=@daily"});
    add({"* /jobgroup/loadById", "* /joblog/logDetailCat"}, {InGroup, Role::Viewer, "id={}&logId={}"});
    add({"* /jobgroup/save", "* /jobgroup/insert", "* /jobgroup/update", "* /jobgroup/remove", "* /jobgroup/delete"},
        {ForAdministrators, {}, "id={}&appname=vault"});
    add({"* /jobinfo/start", "* /jobinfo/stop", "* /jobinfo/trigger", "* /joblog/logKill", "POST /api/startJob",
         "POST /api/stopJob", "POST /api/triggerJob"},
        {InGroup, Role::Operator, "id={}"});
    add({"* /jobinfo/add", "* /jobinfo/insert", "* /jobinfo/update", "* /jobcode/save", "* /jobinfo/remove",
         "* /jobinfo/delete", "POST /api/addJob", "POST /api/updateJob", "POST /api/removeJob"},
        {InGroup, Role::Editor, "id={}&jobGroup={}&jobDesc=d&scheduleType=WRONG"});
}

QMap<QByteArray, Expectation> expectations()
{
    using enum Expectation::Kind;
    QMap<QByteArray, Expectation> all{
        {"GET /healthz", {Public}},
        {"GET /livez", {Public}},
        {"GET /readyz", {Public}},
        {"GET /metrics", {ForMonitoring}},
        {"GET /v1/channels", {Own}},
        {"POST /v1/channels", {ForAdministrators}},
        {"PUT /v1/channels/{}", {ForAdministrators}},
        {"DELETE /v1/channels/{}", {ForAdministrators}},
        {"POST /v1/channels/{}/test", {ForAdministrators, {}, R"({"recipient":"no address"})"}},
        {"GET /v1/alarms", {Own}},
        {"GET /v1/calendars", {Own}},
        {"POST /v1/calendars", {ForAdministrators, {}, R"({"name":"days"})"}},
        {"POST /v1/calendars/delete", {ForAdministrators, {}, R"({"name":"days"})"}},
        {"GET /v1/freezes", {Own}},
        {"POST /v1/freezes", {InGroup, Role::Operator, R"({"groups":["vault"],"reason":"","duration":"1h"})"}},
        {"POST /v1/freezes/{}/thaw", {InGroup, Role::Operator}},
        {"POST /v1/jobs/bulk", {InGroup, Role::Operator, R"({"action":"start","groups":["vault"]})"}},
        {"GET /v1/jobs/{}/backfill", {InGroup, Role::Viewer, "from=2020-01-01T00:00:00Z&to=2020-02-01T00:00:00Z"}},
        {"POST /v1/jobs/{}/backfill",
         {InGroup, Role::Operator, R"({"from":"2020-01-01T00:00:00Z","to":"2020-02-01T00:00:00Z"})"}},
        {"GET /v1/backfills", {Own}},
        {"POST /v1/backfills/{}/cancel", {InGroup, Role::Operator}},
        {"GET /v1/jobs/{}/flow", {InGroup}},
        {"GET /v1/jobs/{}/why", {InGroup}},
        {"POST /v1/runs/{}/succeed", {InGroup, Role::Operator, R"({"reason":"mended"})"}},
        {"GET /v1/silences", {Own}},
        {"POST /v1/silences", {InGroup, Role::Operator, R"({"job":1,"duration":"1h"})"}},
        {"DELETE /v1/silences/{}", {InGroup, Role::Operator}},
        {"POST /v1/session", {Public, {}, R"({"user":"viewer","password":"viewer-password"})"}},
        {"GET /v1/session", {Own}},
        {"DELETE /v1/session", {Own}},
        {"POST /v1/session/password", {Own}},
        {"GET /v1/events", {Own}},
        {"GET /v1/users", {ForAdministrators}},
        {"POST /v1/users", {ForAdministrators, {}, R"({"name":"new"})"}},
        {"PUT /v1/users/{}", {ForAdministrators, {}, R"({"version":1,"administrator":true})"}},
        {"DELETE /v1/users/{}", {ForAdministrators}},
        {"GET /v1/tokens", {Own}},
        {"POST /v1/tokens", {Own}},
        {"DELETE /v1/tokens/{}", {ForAdministrators}}, // Of the administrator's own token.
        {"GET /v1/audit", {ForAdministrators}},
        {"GET /v1/groups", {Own}},
        {"POST /v1/groups/{}/drain", {InGroup, Role::Editor, R"({"address":"@EXECUTOR@","drained":false})"}},
        {"POST /v1/groups/{}/token", {ForAdministrators, {}, R"({"token":"default_token"})"}},
        {"DELETE /v1/groups/{}/token", {ForAdministrators}},
        {"DELETE /v1/groups/{}/token/previous", {ForAdministrators}},
        {"GET /v1/groups/{}/secrets", {InGroup, Role::Editor}},
        {"POST /v1/groups/{}/secrets", {InGroup, Role::Editor, R"({"name":"A","value":"vault-value"})"}},
        {"POST /v1/groups/{}/secrets/delete", {InGroup, Role::Editor, R"({"name":"A"})"}},
        {"POST /v1/apply", {InGroup, Role::Editor, R"({"jobs":[{)" + vaultJob + "}]}"}},
        {"GET /v1/jobs", {Own, {}, "search=a"}},
        {"GET /v1/jobs/{}", {InGroup}},
        {"PUT /v1/jobs/{}", {InGroup, Role::Editor, R"({"version":1,)" + vaultJob + '}'}},
        {"DELETE /v1/jobs/{}", {InGroup, Role::Editor}},
        {"POST /v1/jobs/{}/start", {InGroup, Role::Operator}},
        {"POST /v1/jobs/{}/stop", {InGroup, Role::Operator}},
        {"GET /v1/jobs/{}/revisions", {InGroup}},
        {"GET /v1/jobs/{}/revisions/{}", {InGroup}},
        {"POST /v1/jobs/{}/restore", {InGroup, Role::Editor, R"({"revision":1})"}},
        {"POST /v1/jobs/{}/run", {InGroup, Role::Operator}},
        {"POST /v1/jobs/{}/kill", {InGroup, Role::Operator}},
        {"GET /v1/runs", {Own}},
        {"GET /v1/runs/{}", {InGroup}},
        {"POST /v1/runs/{}/kill", {InGroup, Role::Operator}},
        {"POST /v1/runs/{}/rerun", {InGroup, Role::Operator}},
        {"GET /v1/totals", {Own, {}, "from=2020-01-01T00:00:00Z&to=2200-01-01T00:00:00Z&step=365d"}},
        {"GET /v1/forecast",
         {Own, {}, "from=2020-01-01T00:00:00Z&step=365d&to=" + formatInstant(SystemClock().now() + 48h).toLatin1()}},
        {"GET /v1/runs/recent", {Own, {}, "jobs=1-100"}},
        {"GET /v1/jobs/counts", {Own}},
        {"GET /v1/admins", {Own}},
        {"POST /v1/jobs", {InGroup, Role::Editor, '{' + vaultJob + '}'}},
        {"POST /v1/apply/preview", {InGroup, Role::Editor, R"({"jobs":[{)" + vaultJob + "}]}"}},
        {"POST /v1/groups", {ForAdministrators, {}, R"({"name":"vault"})"}},
        {"PUT /v1/groups/{}", {ForAdministrators, {}, R"({"version":0})"}},
        {"DELETE /v1/groups/{}", {ForAdministrators}},
        {"GET /v1/cleanup", {ForAdministrators, {}, "keep=100"}},
        {"POST /v1/cleanup", {ForAdministrators, {}, R"({"keep":100})"}},
        {"GET /v1/cutover", {ForAdministrators}},
        {"POST /v1/cutover", {ForAdministrators}},
        {"GET /v1/runs/{}/log", {InGroup}},
        {"GET /v1/runs/{}/log/stream", {InGroup}},
    };
    for (const char *endpoint : {"registry", "registryRemove", "callback", "carillon/status"})
        all.insert("POST /api/"_ba + endpoint, {ForExecutors});
    addStockExpectations(all);
    return all;
}

/// The routes of the real server, from an Admin that is never started.
QByteArrayList routesOfTheAdmin()
{
    const QTemporaryDir folder;
    const SystemClock clock;
    const Admin admin({.dataFolder = folder.path()}, must(DataFolder::open(folder.path(), "admin")), clock);
    QByteArrayList routes;
    for (const ApiRoute &route : admin.routes().routes())
        routes.append(route.method + ' ' + route.path);
    return routes;
}

bool isRefusal(const HttpResponse &response)
{
    static const QRegularExpression stockRefusal(
        R"(\A{"code":500,.*(not signed in|accessToken or appname|there is no|needs the role))");
    return response.status == 401 || response.status == 403 || response.status == 404
        || QString::fromUtf8(response.body).contains(stockRefusal);
}

} // namespace

/// The group "vault", its job and its first run all have the id 1, and "vault" is in all that must not leak from them.
class AccessTest : public QObject
{
    Q_OBJECT

    /// A stream that does not end gives what it has said in its first moments.
    HttpResponse call(const QString &token, const QByteArray &route, const QByteArray &input = {},
                      const QByteArray &id = "1") const
    {
        const QByteArray method = route.left(route.indexOf(' '));
        const QByteArray path = route.sliced(method.size() + 2).replace("{}", id);
        const QByteArray given = QByteArray(input).replace("@EXECUTOR@", m_executor.toLatin1()).replace("{}", id);
        HttpCall request{method == "*" ? "POST" : method,
                         method == "GET" && !given.isEmpty() ? path + '?' + given : path,
                         {{"Authorization", "Bearer " + token.toLatin1()},
                          {"XXL-JOB-ACCESS-TOKEN", token.toLatin1()},
                          {"Last-Event-ID", "1"}},
                         method == "GET" ? QByteArray() : given,
                         300ms};
        if (path != "v1/events")
            return m_site->request(request);

        QByteArray said;
        request.receive = [&](const QByteArray &bytes) { said += bytes; };
        HttpClient client(QUrl(m_site->url()), {});
        const Result<HttpResponse> ended =
            outcomeOf<HttpResponse>([&](auto context, auto done) { client.send(request, context, done); });
        return ended ? *ended : HttpResponse{200, {}, said};
    }

    QString apiToken(const QString &user, const QStringList &scope = {}) const
    {
        return QString::fromLatin1(m_site->ok(QStringList{"token", "create", "t", "--user", user} + scope).trimmed());
    }

    Finished as(const QString &user, const QStringList &command) const
    {
        return m_site->cli(command + QStringList{"--token", m_tokens[user]});
    }

    std::unique_ptr<Deployment> m_site;
    QString m_executor;
    QMap<QString, QString> m_tokens;

private slots:
    void init();
    void cleanup();
    void guardsEveryRouteOfTheServer();
    void tellsAStrangerNothingThroughStreamsFiltersOrLinks();
    void keepsAHiddenChildThroughAnEditAndAllowsNoNewOne();
    void letsNoOperatorChooseTheCommandOrTheAddress();
};

void AccessTest::init()
{
    m_site = std::make_unique<Deployment>();
    m_site->apply(R"(
jobs:
- {name: vault-job, group: vault, script: {source: echo vault-output}}
- {name: vault-parent, group: vault, script: {source: 'true'}, children: [vault-job, plain/child]}
- {name: child, group: plain, handler: h}
- {name: parent, group: plain, handler: h, children: [child, vault/vault-job]}
- {name: command, group: plain, handler: commandJobHandler, param: date}
)");
    const QString token = QString::fromLatin1(m_site->ok({"group-token", "set", "vault"}).trimmed());
    m_site->ok({"secret", "set", "vault", "VAULT_KEY"}, "vault-secret");
    m_executor = m_site->addExecutor("vault", {}, {{"CARILLON_EXECUTOR_TOKEN", token}}).address;
    m_site->startRun("vault-job", {"--wait"});
    m_site->startRun("vault-parent", {"--wait"});
    for (const QString &role : QStringList{"viewer", "operator", "editor"}) {
        m_site->addUser(role, {"vault=" + role});
        m_tokens[role] = apiToken(role);
    }
    m_tokens["stranger"] = m_site->addUser("stranger", {"plain=editor"});
}

void AccessTest::cleanup()
{
    m_site.reset();
}

void AccessTest::guardsEveryRouteOfTheServer()
{
    const QMap<QByteArray, Expectation> expected = expectations();
    const QByteArrayList routes = routesOfTheAdmin();
    QCOMPARE(QSet(routes.begin(), routes.end()), QSet(expected.keyBegin(), expected.keyEnd()));
    const WebhookReceiver chat;
    m_site->ok({"channel", "add", "chat", "slack", "--group", "vault"}, chat.url("vault-secret").toLatin1());
    m_site->apply("jobs: [{name: vault-failure, group: vault, script: {source: 'false'}, alarms: {channels: [chat]}}]");
    m_site->waitForFire(m_site->startRun("vault-failure"));
    m_site->ok({"silence", "--group", "vault"});
    m_site->ok({"freeze", "--group", "vault", "--reason", "vault-reason", "--from", "2100-01-01"});
    m_site->apply("jobs: [{name: vault-past, group: vault, script: {source: sleep 1}, schedule: {cron: '@daily'}}]");
    m_site->ok({"backfill", "vault-past", "--from", "1000d", "--yes"});

    // A token whose scope is narrower than its user counts as a user with just that.
    const QStringList strangers{apiToken("stranger"), apiToken("admin", {"--group", "plain"})};
    const std::vector<std::pair<QString, Role>> members{
        {m_tokens["viewer"], Role::Viewer},     {apiToken("admin", {"--role", "viewer"}), Role::Viewer},
        {m_tokens["operator"], Role::Operator}, {apiToken("editor", {"--role", "operator"}), Role::Operator},
        {m_tokens["editor"], Role::Editor},     {apiToken("admin"), Role::Administrator}};

    for (const QByteArray &route : routes) {
        const auto &[kind, role, input] = expected[route];
        const auto describe = [&](const HttpResponse &response) {
            return QByteArray(route + ": " + QByteArray::number(response.status) + ' ' + response.body);
        };
        if (kind == Expectation::Public) {
            QCOMPARE(call({}, route, input).status, 200);
            continue;
        }
        if (kind == Expectation::ForExecutors) {
            for (const QString &token : {QString(), members.back().first})
                QVERIFY2(call(token, route, "[]").body.contains("the access token is wrong"), route.constData());
            continue;
        }
        if (kind == Expectation::ForHessianExecutors || kind == Expectation::ForMonitoring) {
            QCOMPARE(call(members.back().first, route, "[]").status, kind == Expectation::ForMonitoring ? 403 : 400);
            continue;
        }
        for (const QString &token : {QString(), testExecutorToken}) {
            const HttpResponse response = call(token, route, input);
            QVERIFY2(route.contains("/v1/") ? response.status == 401 : isRefusal(response),
                     describe(response).constData());
        }

        for (const QString &stranger : strangers) {
            const HttpResponse response = call(stranger, route, input);
            if (kind == Expectation::Own) {
                QVERIFY2(!isRefusal(response) && !response.body.contains("vault")
                             && !response.body.contains(R"("groupId":1)") && !response.body.contains(R"("jobGroup":1)"),
                         describe(response).constData());
                continue;
            }
            // Exactly as for something that does not exist.
            HttpResponse nothing = call(stranger, route, QByteArray(input).replace("vault", "novel"), "777");
            nothing.body.replace("777", "1").replace("novel", "vault");
            QVERIFY2(isRefusal(response) && describe(response) == describe(nothing),
                     QByteArray(describe(response) + describe(nothing)).constData());
        }

        const Role needed = kind == Expectation::ForAdministrators ? Role::Administrator : role;
        for (const auto &[token, held] : members) {
            const HttpResponse response = call(token, route, input);
            QVERIFY2(isRefusal(response) == (held < needed),
                     QByteArray(describe(response) + " as " + nameOf(held).toLatin1()).constData());
            QVERIFY2(!response.body.contains("vault-secret") && !response.body.contains("argon2"),
                     describe(response).constData());
            if (held >= needed)
                break;
        }
    }
}

void AccessTest::tellsAStrangerNothingThroughStreamsFiltersOrLinks()
{
    const QString stranger = m_tokens["stranger"];
    const Run child = m_site->runsOf("plain/child").at(0);
    QCOMPARE(child.parent->value, 2);
    const Run seen = must(
        fromJson<Run>(call(stranger, "GET /v1/runs/{}", {}, child.id.text().toLatin1()).body, UnknownKeys::Refuse));
    QVERIFY(!seen.parent && seen.flow == seen.id);
    for (const char *query : {"job=1", "fire=1", "ids=1-2", "state=succeeded"})
        QCOMPARE(call(stranger, "GET /v1/runs", query).body, R"({"items":[]})");
    for (const char *query : {"search=vault", "group=vault", "name=vault-job", "ids=1-2"})
        QCOMPARE(call(stranger, "GET /v1/jobs", query).body, R"({"items":[]})");
    QVERIFY(!as("stranger", {"versions", "parent", "--json"}).output.contains("vault"));
    VERIFY_CONTAINS(as("stranger", {"delete", "child"}).errors, "is a child of");
    QVERIFY(!as("stranger", {"delete", "child"}).errors.contains("vault"));

    ApiClient api({QUrl(m_site->url())}, {}, stranger.toLatin1());
    ChangeWatcher watcher(api);
    QByteArrayList events;
    connect(&watcher, &ChangeWatcher::reset, this, [&] { events.append("reset"); });
    connect(&watcher, &ChangeWatcher::changed, this,
            [&](const Change &change) { events.append(toJson(Change{0, change.groups, change.jobs, change.runs})); });
    QTRY_COMPARE(events.size(), 1);
    m_site->startRun("vault-job", {"--wait"});
    m_site->ok({"stop", "vault-job"});
    m_site->ok({"stop", "plain/command"});
    QTRY_COMPARE(events, (QByteArrayList{"reset", R"({"number":0,"jobs":"5"})"}));
    QVERIFY(call(stranger, "GET /v1/events")
                .body.contains(R"("groups":"2","jobs":"3-5","runs":")" + child.id.text().toLatin1() + "\"}"));
}

void AccessTest::keepsAHiddenChildThroughAnEditAndAllowsNoNewOne()
{
    const auto applyAs = [&](const QString &user, const QByteArray &yaml) {
        writeFile(m_site->path("own.yaml"), yaml);
        return as(user, {"apply", m_site->path("own.yaml")}).errors;
    };
    QCOMPARE(applyAs("stranger", "jobs: [{name: parent, group: plain, handler: other}]"), "");
    QVERIFY(m_site->ok({"jobs", "plain/parent", "--json"}).contains(R"("children":["vault/vault-job"])"));
    VERIFY_CONTAINS(applyAs("stranger", "jobs: [{name: x, group: plain, handler: h, children: [vault/vault-job]}]"),
                    R"(there is no job "vault/vault-job")");
    m_site->ok({"user", "set", "stranger", "--role", "vault=viewer"});
    VERIFY_CONTAINS(applyAs("stranger", "jobs: [{name: x, group: plain, handler: h, children: [vault/vault-job]}]"),
                    "needs the role operator");
    VERIFY_CONTAINS(applyAs("stranger", "groups: [{name: plain, addresses: ['http://127.0.0.1:1/']}]"),
                    "needs the role administrator");
    QCOMPARE(
        call(m_tokens["stranger"], "PUT /v1/jobs/{}", R"({"version":1,"name":"x","group":"vault","handler":"h"})", "5")
            .status,
        403);
}

void AccessTest::letsNoOperatorChooseTheCommandOrTheAddress()
{
    m_site->ok({"user", "set", "operator", "--role", "plain=operator"});
    QCOMPARE(as("operator", {"run", "command"}).exitCode, 0);
    VERIFY_CONTAINS(as("operator", {"run", "command", "--param", "id"}).errors, "needs the role editor");
    VERIFY_CONTAINS(as("operator", {"rerun", m_site->startRun("command", {"--param", "id"}).text()}).errors,
                    "needs the role editor");
    VERIFY_CONTAINS(as("operator", {"run", "vault-job", "--executor", "http://127.0.0.1:1/"}).errors,
                    "has no executor");
}

QTEST_GUILESS_MAIN(AccessTest)
#include "tst_access.moc"
