#include "explainer.h"

#include "auditstore.h"
#include "jobstore.h"
#include "planstore.h"
#include "runsearch.h"
#include "runstore.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace carillon {

namespace {

/// The run that is still going on, or else the last that ended as the whole fire did.
Run decisiveAmong(const std::vector<Run> &newestFirst, const Run &fire)
{
    const auto found = std::ranges::find_if(
        newestFirst, [&fire](const Run &run) { return fire.outcome ? run.state == *fire.outcome : isOpen(run.state); });
    return found == newestFirst.end() ? fire : *found;
}

class Explainer
{
public:
    Explainer(Database &database, const Rights &rights, const JobRecord &job, Calendars calendars, Instant now)
        : m_database(database)
        , m_rights(rights)
        , m_job(job)
        , m_calendars(std::move(calendars))
        , m_now(now)
        , m_why{.job = job.revision->spec.fullName(), .zone = job.revision->spec.zone()}
    {}

    Result<Explanation> latest()
    {
        const Result<Page<Run>> last = RunSearch(m_database, m_rights).page({.job = m_job.id, .limit = 1});
        if (!last)
            return last.error();
        const bool hasSchedule = !std::holds_alternative<ManualSchedule>(m_job.revision->spec.schedule);
        Result<> found;
        if (!m_job.enabled && hasSchedule) {
            m_why.verdict = Verdict::Stopped;
            found = findStop(m_now);
        } else if (!last->items.empty()) {
            const Result<Run> fire = RunStore(m_database).find(last->items.front().fire, m_rights);
            found = fire ? tell(*fire, fire->lastDue.value_or(fire->due)) : fire.error();
        } else {
            m_why.due = m_job.nextFireAfter(m_now, m_calendars);
            found = m_why.due ? foresee() : Result<>();
        }
        return found ? Result<Explanation>(m_why) : found.error();
    }

    Result<Explanation> within(Instant from, Instant to)
    {
        Result<> found = look(from, to);
        while (found && m_editedAt) {
            m_why.due.reset();
            found = look(*std::exchange(m_editedAt, {}), to);
        }
        return found ? Result<Explanation>(m_why) : found.error();
    }

private:
    Result<> look(Instant from, Instant to)
    {
        const Result<JobRevision> revision = JobStore(m_database).revisionAt(m_job.id, from);
        if (!revision)
            return revision.error();
        const JobSpec &spec =
            m_rights.allows(Role::Viewer, revision->spec.group) ? revision->spec : m_job.revision->spec;
        // Only a cron's times can be told for the past, since the grid of the others moves.
        const bool isKnown = std::holds_alternative<CronSchedule>(spec.schedule)
            || std::holds_alternative<AtSchedule>(spec.schedule) || from > m_now;
        const std::optional<Instant> due = spec.timetable(m_calendars).nextDue(m_job.anchor.value_or(from), from - 1ms);
        if (isKnown && due && *due < to)
            m_why.due = due;

        Result<std::vector<Run>> fires =
            m_why.due ? RunStore(m_database).firesDueAt(m_job.id, *m_why.due) : std::vector<Run>();
        if (fires && fires->empty())
            fires = RunSearch(m_database, m_rights)
                        .firesCovering(m_job.id, m_why.due.value_or(from), m_why.due ? *m_why.due + 1ms : to);
        if (!fires)
            return fires.error();
        // A range of due times can span a day that is in another.
        const bool isOff = m_why.due && !spec.timetable(m_calendars).isOnCalendar(*m_why.due);
        std::erase_if(*fires, [&](const Run &fire) {
            return !m_rights.allows(Role::Viewer, fire.group)
                || (fire.dueCount > 1 && m_why.due && isOff != (fire.reason == Reason::Calendar));
        });
        if (fires->empty()) {
            const Result<> read = findEdit(*revision, from, m_why.due.value_or(to));
            return read && !m_editedAt ? withoutRecord(*revision, spec, from, to) : read;
        }

        const Run &first =
            *std::ranges::min_element(*fires, {}, [](const Run &fire) { return std::pair(fire.due, fire.id); });
        for (const Run &other : *fires) {
            if (other.id > first.id && other.due == m_why.due.value_or(first.due)
                && (other.cause != Cause::Parent || other.flow == first.flow || other.flow == other.id))
                m_why.repeat = other;
        }
        return tell(first, m_why.due.value_or(std::max(first.due, first.dueCount > 1 ? from : first.due)));
    }

    /// Notes if this revision was replaced too early to tell what is due.
    Result<> findEdit(const JobRevision &revision, Instant from, Instant due)
    {
        if (revision.number == m_job.revision->number)
            return {};
        const Result<JobRevision> next = JobStore(m_database).revision(m_job.id, revision.number + 1);
        if (next && next->savedAt < due && next->savedAt > from)
            m_editedAt = next->savedAt;
        return next || next.error().code == ErrorCode::NotFound ? Result<>() : next.error();
    }

    Result<> tell(const Run &fire, Instant due)
    {
        const Result<Page<Run>> runs = RunSearch(m_database, m_rights).page({.fire = fire.id, .limit = largestPage});
        if (!runs)
            return runs.error();
        m_why.verdict = Verdict::Recorded;
        m_why.due = due;
        m_why.fire = fire;
        m_why.lastRun = decisiveAmong(runs->items, fire);
        if (m_why.lastRun->reason == Reason::JobStopped)
            return findStop(m_why.lastRun->endedAt.value_or(m_now));
        return m_why.lastRun->reason == Reason::Operator ? findKill(runs->items) : Result<>();
    }

    Result<> withoutRecord(const JobRevision &revision, const JobSpec &spec, Instant from, Instant to)
    {
        const Timetable timetable = spec.timetable(m_calendars);
        const Instant time = m_why.due.value_or(from);
        const bool hasSchedule = !std::holds_alternative<ManualSchedule>(spec.schedule);
        if (revision.savedAt > m_why.due.value_or(to)) {
            m_why.verdict = Verdict::NotCreated;
            m_why.since = revision.savedAt;
            return {};
        }
        if (!timetable.isWithinDates(time)) {
            m_why.verdict =
                spec.window.startDate > timetable.zone().dayOf(time) ? Verdict::BeforeStart : Verdict::AfterEnd;
        } else if (!timetable.isOnCalendar(time)) {
            m_why.verdict = Verdict::OffCalendar;
            m_why.calendar = spec.window.calendar->name;
        } else if (const Result<> read = hasSchedule ? findStop(std::min(time, m_now)) : Result<>(); !read) {
            return read;
        } else if (m_why.since) {
            m_why.verdict = Verdict::Stopped;
            return {};
        } else if (m_why.due) {
            m_why.verdict = Verdict::NoRecord;
            return time > m_now - 1s ? foresee() : Result<>();
        }
        if (std::holds_alternative<CronSchedule>(spec.schedule))
            m_why.nextFire = timetable.nextFire({}, time);
        return {};
    }

    Result<> foresee()
    {
        m_why.verdict = Verdict::Coming;
        const Result<std::vector<Freeze>> freezes = PlanStore(m_database).freezesUntil(*m_why.due);
        for (const Freeze &freeze : freezes ? std::span(*freezes) : std::span<const Freeze>()) {
            if (freeze.holdsAt(*m_why.due) && freeze.scope.contains(m_job.revision->spec))
                m_why.freeze = freeze.reason;
        }
        return freezes ? Result<>() : freezes.error();
    }

    /// Notes who had turned the job off by then, if it was.
    Result<> findStop(Instant time)
    {
        const std::vector actions{AuditAction::JobCreated, AuditAction::JobUpdated, AuditAction::JobStarted,
                                  AuditAction::JobStopped};
        bool isKnown = false;
        const Result<> read = AuditStore(m_database).walkBack(m_job.id, actions, time, [&](const AuditEntry &entry) {
            const QJsonValue saved = QJsonDocument::fromJson(entry.after.text)["enabled"];
            isKnown =
                saved.isBool() || entry.action == AuditAction::JobStarted || entry.action == AuditAction::JobStopped;
            if (entry.action == AuditAction::JobStopped || saved == false) {
                m_why.user = entry.user;
                m_why.since = entry.at;
            }
            return !isKnown;
        });
        // An imported job arrives stopped, with no entry of its own.
        if (read && !isKnown)
            m_why.since = time;
        return read;
    }

    Result<> findKill(const std::vector<Run> &runs)
    {
        return AuditStore(m_database)
            .walkBack(m_job.id, {AuditAction::RunKilled}, m_why.lastRun->endedAt.value_or(m_now) + 1s,
                      [&](const AuditEntry &entry) {
                          const QJsonValue named = QJsonDocument::fromJson(entry.after.text)["run"];
                          if (named.isUndefined() || std::ranges::contains(runs, RunId{named.toInteger()}, &Run::id))
                              m_why.user = entry.user;
                          return m_why.user.isEmpty();
                      });
    }

    Database &m_database;
    const Rights &m_rights;
    const JobRecord &m_job;
    Calendars m_calendars;
    Instant m_now;
    Explanation m_why;
    std::optional<Instant> m_editedAt;
};

} // namespace

Result<Explanation> explainDueTime(Database &database, const Rights &rights, JobId id, const WhyQuery &query,
                                   Instant now)
{
    const Result<std::vector<JobRecord>> job = JobStore(database).findAll(IdSet::of({id.value}), rights);
    if (!job || job->empty())
        return job ? noSuchJob(id) : job.error();
    if (query.to && (!query.from || *query.to <= *query.from))
        return Error{ErrorCode::Invalid, "to", "needs an earlier from"};
    Result<std::vector<Calendar>> calendars = PlanStore(database).calendars();
    if (!calendars)
        return calendars.error();
    Explainer explainer(database, rights, job->front(), byName(std::move(*calendars)), now);
    return query.from ? explainer.within(*query.from, query.to.value_or(*query.from + 1s)) : explainer.latest();
}

} // namespace carillon
