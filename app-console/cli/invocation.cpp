#include "invocation.h"

namespace carillon {

Result<> Invocation::connectToAdmin(bool needsToken)
{
    const QString variable = qEnvironmentVariable("CARILLON_URL");
    const Result<QList<QUrl>> admins = parseServerList(has("url")               ? value("url")
                                                           : variable.isEmpty() ? u"http://127.0.0.1:8080"_s
                                                                                : variable);
    if (!admins)
        return admins.error().within(has("url") ? u"--url"_s : u"CARILLON_URL"_s);
    const QString authorities = has("tls-ca") ? value("tls-ca") : qEnvironmentVariable("CARILLON_TLS_CA");
    const Result<TlsTrust> trust = authorities.isEmpty() ? TlsTrust() : TlsTrust::fromFile(authorities);
    if (!trust)
        return trust.error();
    const QString token = !needsToken ? QString()
        : has("token")                ? value("token")
                                      : qEnvironmentVariable("CARILLON_TOKEN");
    if (needsToken && token.trimmed().isEmpty())
        return Error{ErrorCode::Unauthorized,
                     {},
                     "set CARILLON_TOKEN to an API token, or to what \"carillon login\" prints; the first one is in "
                     "credentials.env in the admin's data folder"};
    m_api.emplace(*admins, *trust, token.trimmed().toUtf8());
    return {};
}

Result<qint64> Invocation::number(const QString &option, qint64 fallback, qint64 least, qint64 most) const
{
    const Result<qint64> given = has(option) ? parseInteger(value(option), least, most) : fallback;
    return given ? given : given.error().within("--" + option);
}

Result<Job> Invocation::findJob(const QString &reference)
{
    const qsizetype slash = reference.indexOf(u'/');
    const JobQuery query{.filter = {reference.left(std::max<qsizetype>(slash, 0)), reference.sliced(slash + 1)},
                         .limit = 5};
    const Result<Page<Job>> matches = query.filter.name.isEmpty() ? Page<Job>() : call(&ApiClient::jobs, query);
    if (!matches)
        return matches.error();
    if (const Result<qint64> id = parseInteger(reference, 1, std::numeric_limits<qint64>::max())) {
        Result<Job> byId = call(&ApiClient::job, JobId{*id});
        if (matches->items.empty())
            return byId;
        if (byId && byId->id != matches->items.front().id)
            return Error::invalid(reference + " is the id of " + byId->spec.fullName() + " and the name of "
                                  + matches->items.front().spec.fullName() + "; say which");
    }
    if (matches->items.size() == 1)
        return matches->items.front();
    if (matches->items.empty())
        return Error{
            ErrorCode::NotFound, {}, "there is no job " + quoted(reference) + "; \"carillon jobs\" lists them"};

    QStringList names;
    for (const Job &job : matches->items)
        names.append(job.spec.fullName());
    return Error::invalid("several groups have a job " + quoted(reference) + "; say which: " + names.join(", "));
}

Result<Group> Invocation::findGroup(const QString &name)
{
    const Result<Page<Group>> groups = call(&ApiClient::groups);
    if (!groups)
        return groups.error();
    for (const Group &group : groups->items) {
        if (group.spec.name == name)
            return group;
    }
    return Error{ErrorCode::NotFound, {}, "there is no group " + quoted(name) + "; \"carillon executors\" lists them"};
}

Result<TimeZone> Invocation::zoneOf(const Job &job)
{
    const std::optional<TimeZone> own = job.spec.zone();
    return own ? *own : TimeZone::system();
}

void Invocation::pause(Duration time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

bool Invocation::mayPass(const Error &error)
{
    return error.code != ErrorCode::Unauthorized && error.code != ErrorCode::Forbidden;
}

Result<RunId> Invocation::parseRunId(const QString &text)
{
    if (const Result<qint64> id = parseInteger(text, 1, std::numeric_limits<qint64>::max()))
        return RunId{*id};
    return Error::invalid(quoted(text) + " is not a run's id; \"carillon runs\" lists them");
}

Result<std::optional<JobId>> Invocation::jobIfNamed()
{
    if (arguments().isEmpty())
        return std::optional<JobId>();
    const Result<Job> job = findJob(arguments().constFirst());
    return job ? Result<std::optional<JobId>>(job->id) : job.error();
}

} // namespace carillon
