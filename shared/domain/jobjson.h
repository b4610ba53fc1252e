#pragma once

#include "job.h"
#include "json.h"
#include "windowjson.h"

// A job has the same form in job files, in the API and in the database.

namespace carillon {

/// A schedule that names no zone gets that of the machine that reads it.
template<>
struct JsonCodec<Schedule>
{
    static void write(JsonWriter &out, const Schedule &schedule);
    static Result<> read(const QJsonValue &json, Schedule &schedule, UnknownKeys unknown);
};

template<>
inline constexpr auto jsonFields<Script> =
    std::tuple{field("language", &Script::language), requiredField("source", &Script::source)};

template<>
inline constexpr auto jsonFields<Dependency> =
    std::tuple{requiredField("jobs", &Dependency::jobs), field("needs", &Dependency::needs),
               field("on", &Dependency::on), field("wait", &Dependency::wait)};

template<>
inline constexpr auto jsonFields<AlarmRules> =
    std::tuple{sparseField("channels", &AlarmRules::channels), sparseField("longerThan", &AlarmRules::longerThan),
               sparseField("successBy", &AlarmRules::successBy)};

template<>
inline constexpr auto jsonFields<JobSpec> = std::tuple{
    requiredField("name", &JobSpec::name),
    requiredField("group", &JobSpec::group),
    sparseField("title", &JobSpec::title),
    sparseField("owner", &JobSpec::owner),
    sparseField("emails", &JobSpec::emails),
    sparseField("labels", &JobSpec::labels),
    sparseField("schedule", &JobSpec::schedule),
    embeddedFields(&JobSpec::window),
    sparseField("after", &JobSpec::after),
    sparseField("script", &JobSpec::script),
    sparseField("handler", &JobSpec::handler),
    sparseField("param", &JobSpec::param),
    sparseField("paramTemplate", &JobSpec::paramTemplate),
    sparseField("env", &JobSpec::env),
    sparseField("workdir", &JobSpec::workdir),
    field("route", &JobSpec::route),
    field("overlap", &JobSpec::overlap),
    sparseField("concurrency", &JobSpec::concurrency),
    field("misfire", &JobSpec::misfire),
    field("grace", &JobSpec::grace),
    sparseField("timeout", &JobSpec::timeout),
    field("retries", &JobSpec::retries),
    field("backoff", &JobSpec::backoff),
    sparseField("retryUnconfirmed", &JobSpec::retryUnconfirmed),
    sparseField("children", &JobSpec::children),
    sparseField("alarms", &JobSpec::alarms),
    sparseField("retention", &JobSpec::retention),
};

template<>
inline constexpr auto jsonFields<JobRevision> = std::tuple{
    requiredField("revision", &JobRevision::number),
    field("savedAt", &JobRevision::savedAt),
    field("scriptSavedAt", &JobRevision::scriptSavedAt),
    field("note", &JobRevision::note),
    requiredField("job", &JobRevision::spec),
};

template<>
inline constexpr auto jsonFields<Trouble> =
    std::tuple{field("state", &Trouble::state), field("since", &Trouble::since)};

template<>
inline constexpr auto jsonFields<Job> = std::tuple{
    requiredField("id", &Job::id),         embeddedFields(&Job::spec),
    field("enabled", &Job::enabled),       field("version", &Job::version),
    field("revision", &Job::revision),     field("nextFire", &Job::nextFire),
    sparseField("trouble", &Job::trouble), sparseField("awaitsCutOver", &Job::awaitsCutOver),
};

} // namespace carillon
