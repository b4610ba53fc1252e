#include "jobplan.h"

#include "childgraph.h"
#include "jobrules.h"

#include <unordered_set>

namespace carillon {

namespace {

using Topic = ImportReport::Topic;

constexpr qint64 roomForJobs = 100'000;
constexpr Duration stockGrace = 5s;

struct Draft
{
    const StockJobRow *row = nullptr;
    const JobRecord *stored = nullptr;
    JobSpec spec;
    bool isSound = true; ///< It would do what it did, when it did.
};

class JobPlanner
{
public:
    JobPlanner(const Present &present, const TimeZone &zone, Instant now, ImportPlan &plan)
        : m_present(present)
        , m_zone(zone)
        , m_now(now)
        , m_plan(plan)
        , m_report(plan.report)
    {
        for (const JobRecord &job : present.jobs) {
            m_stored[job.id] = &job;
            know(job.id, job.revision->spec);
        }
    }

    Result<> run(const StockCatalog &source)
    {
        for (const auto &[id, row] : source.jobs) {
            if (const Result<> free = checkId(row); !free)
                return free;
            if (row.isOn)
                m_groupsStillFiring.insert(row.group);
            draft(row);
        }
        linkChildren();
        for (const auto &[id, draft] : m_drafts) {
            if (draft.stored)
                update(draft);
            else
                add(draft);
        }
        forgetRemoved(source);
        return {};
    }

private:
    void know(JobId id, const JobSpec &spec)
    {
        m_names[id] = spec.fullName();
        m_ids[spec.fullName()] = id;
    }

    Result<> checkId(const StockJobRow &row) const
    {
        const auto mark = m_present.marks.find(row.id);
        if (!m_present.usedJobIds.contains(row.id)
            || (mark != m_present.marks.end() && mark->second.addedAt == row.addedAt))
            return {};
        return Error{ErrorCode::Conflict, "job " + row.id.text() + u' ' + quoted(row.job.description),
                     "cannot keep its id, which Carillon has used for another job" + adviceOnClashes};
    }

    void draft(const StockJobRow &row)
    {
        const JobRecord *stored = m_stored.value(row.id);
        const auto home = m_plan.homes.find(row.group);
        if (!stored && m_present.marks.contains(row.id)) {
            m_report.note(Topic::Diverged, row, "has been deleted here");
            return;
        }
        if (home == m_plan.homes.end()) {
            m_report.note(Topic::NotImported, row, "its group " + row.group.text() + " does not exist here");
            return;
        }

        Draft draft{&row, stored, {.group = home->second.spec.name, .grace = stockGrace}};
        nameJob(draft);
        for (const Error &problem : row.job.applyTo(draft.spec, m_zone)) {
            static const QStringList vital{"scheduleType", "scheduleConf", "glueType", "executorHandler",
                                           "executorParam"};
            const bool isVital = vital.contains(problem.subject);
            draft.isSound &= !isVital;
            m_report.note(Topic::Values, row,
                          problem.text() + (isVital ? u"; the cut-over leaves the job stopped"_s : QString()));
        }
        if (const Result<> valid = checkAndTidy(draft.spec); !valid) {
            m_report.note(Topic::NotImported, row, valid.error().text());
            return;
        }
        noteScript(draft);
        know(row.id, draft.spec);
        m_drafts.emplace(row.id, std::move(draft));
    }

    void nameJob(Draft &draft)
    {
        const StockJobRow &row = *draft.row;
        JobSpec &spec = draft.spec;
        if (draft.stored) {
            // Other jobs know it by these.
            const JobSpec &here = draft.stored->revision->spec;
            if (std::exchange(spec.group, here.group) != here.group)
                m_report.note(Topic::Diverged, row, "stays in the group " + quoted(here.group));
            spec.name = here.name;
            // XXL-JOB has no word on these.
            spec.alarms = here.alarms;
            spec.retention = here.retention;
            spec.labels = here.labels;
            return;
        }
        bool hasNamesake = false;
        spec.name = nameForStockJob(row.job.description, row.id, [&](const QString &name) {
            const bool isTaken = m_ids.contains(spec.group + u'/' + name);
            hasNamesake |= isTaken;
            return isTaken;
        });
        if (hasNamesake)
            m_report.note(Topic::Names, row, "is named " + quoted(spec.fullName()));
    }

    void noteScript(const Draft &draft)
    {
        const std::optional<Script> &script = draft.spec.script;
        if (script && script->language == Language::Groovy)
            m_report.note(Topic::Scripts, *draft.row, "is Groovy, and needs a Java executor");
        else if (script && script->language == Language::Python2)
            m_report.note(Topic::Scripts, *draft.row,
                          "runs with `python`; a Carillon executor takes `python2` if there is one");
    }

    bool follows(const Draft &draft) const
    {
        return !draft.stored
            || (!draft.stored->enabled && draft.stored->revision->number == m_present.marks.at(draft.row->id).revision);
    }

    void linkChildren()
    {
        for (const JobRecord &job : m_present.jobs) {
            if (m_drafts.contains(job.id) && follows(m_drafts.at(job.id)))
                continue;
            for (const QString &child : job.revision->spec.fullNamesOfChildren())
                m_graph.link(job.id, m_ids.value(child));
        }
        for (auto &[id, draft] : m_drafts) {
            for (const QString &item : itemsOfStockList(draft.row->children))
                link(draft, item);
        }
    }

    void link(Draft &parent, const QString &item)
    {
        const JobId child{item.toLongLong()};
        const bool isImported =
            m_drafts.contains(child) || (m_present.marks.contains(child) && m_stored.contains(child));
        if (!isImported) {
            m_report.note(Topic::Children, *parent.row,
                          "the child " + quoted(item) + " does not exist, and is left out");
        } else if (m_graph.wouldCloseCycle(parent.row->id, child)) {
            m_report.note(Topic::Children, *parent.row, "the child " + item + " would close a cycle, and is left out");
        } else if (!parent.spec.children.contains(m_names[child])) {
            parent.spec.children.append(m_names[child]);
            if (follows(parent))
                m_graph.link(parent.row->id, child);
        }
    }

    void revise(JobRecord &job, JobRevision revision)
    {
        revision.number = job.revision ? job.revision->number + 1 : 1;
        revision.note = shortened(printable(revision.note), 255);
        job.revision = std::make_shared<const JobRevision>(std::move(revision));
        m_plan.revisions.emplace_back(job.id, job.revision);
    }

    void addEarlierScripts(JobRecord &job, const Draft &draft)
    {
        for (const StockScriptRow &script : draft.row->scripts) {
            JobSpec earlier = draft.spec;
            earlier.script->source = script.source;
            const bool isLast = &script == &draft.row->scripts.back();
            if (checkAndTidy(earlier) && (!isLast || earlier != draft.spec)) {
                revise(job, {0, script.savedAt, script.savedAt, script.remark, earlier});
                ++m_report.scriptVersions;
            }
        }
    }

    void takeSpec(JobRecord &job, const Draft &draft)
    {
        const StockJobRow &row = *draft.row;
        revise(job,
               {0, std::max(row.updatedAt, row.scriptSavedAt), row.scriptSavedAt,
                draft.spec.script ? row.remark : QString(), draft.spec});
    }

    /// Keeps up with what XXL-JOB has fired, so that the cut-over can go on from there.
    void takeState(JobRecord &job, const Draft &draft, bool mayTurnOn) const
    {
        const StockJobRow &row = *draft.row;
        if (row.isOn && draft.isSound && mayTurnOn && !job.firedElsewhereUntil)
            job.firedElsewhereUntil = Instant();
        if (job.firedElsewhereUntil && m_present.state && m_present.state->databaseZone != m_plan.state.databaseZone)
            job.firedElsewhereUntil = Instant();
        if (job.firedElsewhereUntil)
            job.firedElsewhereUntil = std::max(*job.firedElsewhereUntil, row.lastFiredAt.value_or(Instant()));

        const auto *every = std::get_if<EverySchedule>(&job.revision->spec.schedule);
        const std::optional<Instant> onGrid = row.nextDue ? row.nextDue : row.lastFiredAt;
        if (!job.anchor)
            job.anchor = std::chrono::floor<std::chrono::seconds>(m_now);
        if (every && onGrid && !job.enabled) {
            // XXL-JOB fires on the whole second. The grid has to reach back as far as a cut-over can.
            const Instant second = std::chrono::floor<std::chrono::seconds>(*onGrid);
            job.anchor = Instant() + second.time_since_epoch() % every->period - every->period;
        }
    }

    void add(const Draft &draft)
    {
        JobRecord job{draft.row->id, m_plan.homes.at(draft.row->group).id, {}, 1};
        if (draft.spec.script)
            addEarlierScripts(job, draft);
        takeSpec(job, draft);
        takeState(job, draft, true);
        ++m_report.jobs.created;
        noteState(job, draft, true);
        m_plan.marks[job.id] = {job.revision->number, job.version, draft.row->addedAt};
        m_plan.newJobs.push_back(std::move(job));
    }

    void update(const Draft &draft)
    {
        const JobRecord &stored = *draft.stored;
        JobRecord job = stored;
        ImportMark mark = m_present.marks.at(job.id);
        const bool isUntouched = job.version == mark.version;
        const bool differs = job.revision->spec != draft.spec
            || (draft.spec.script && job.revision->scriptSavedAt != draft.row->scriptSavedAt);
        if (differs && follows(draft)) {
            takeSpec(job, draft);
            mark.revision = job.revision->number;
            if (!draft.isSound)
                job.firedElsewhereUntil.reset();
        } else if (differs) {
            m_report.note(Topic::Diverged, *draft.row, "has been changed or started here, and stays as it is");
        }
        takeState(job, draft, isUntouched);
        noteState(job, draft, isUntouched);

        const bool isChanged = job.revision != stored.revision
            || job.firedElsewhereUntil.has_value() != stored.firedElsewhereUntil.has_value();
        ++(isChanged ? m_report.jobs.updated : m_report.jobs.unchanged);
        job.version += isChanged ? 1 : 0;
        if (isChanged)
            m_plan.marks[job.id] = {mark.revision, isUntouched ? job.version : mark.version, mark.addedAt};
        if (isChanged || job.firedElsewhereUntil != stored.firedElsewhereUntil || job.anchor != stored.anchor)
            m_plan.changedJobs.push_back(std::move(job));
    }

    void noteState(const JobRecord &job, const Draft &draft, bool isUntouched)
    {
        m_report.jobsAwaitingCutOver += job.firedElsewhereUntil ? 1 : 0;
        // No import has seen it on, but it may have been on until it was stopped for the cut-over.
        const Instant lastLook = m_present.state ? m_present.state->importedAt : m_now - 24h;
        if (isUntouched && !job.firedElsewhereUntil && !draft.row->isOn && draft.row->job.scheduleType != "NONE"
            && std::max(draft.row->updatedAt, draft.row->lastFiredAt.value_or(Instant())) > lastLook)
            m_report.note(Topic::Unseen, *draft.row, "is " + quoted(draft.spec.fullName()) + " here");
        // Where all jobs have been stopped, that was for the cut-over.
        if (job.firedElsewhereUntil && !draft.row->isOn && m_groupsStillFiring.contains(draft.row->group))
            m_report.note(Topic::Diverged, *draft.row,
                          "has been stopped in XXL-JOB; the cut-over starts it, unless you stop it here too");
        if (job.enabled && draft.row->isOn && draft.row->lastFiredAt > job.accountedUntil)
            m_report.note(Topic::Diverged, *draft.row, "is on here, and XXL-JOB has fired it since");
    }

    void forgetRemoved(const StockCatalog &source)
    {
        for (const JobRecord &stored : m_present.jobs) {
            if (!stored.firedElsewhereUntil || source.jobs.contains(stored.id))
                continue;
            JobRecord &job = m_plan.changedJobs.emplace_back(stored);
            job.firedElsewhereUntil.reset();
            ++job.version;
            m_report.note(Topic::Diverged, "job " + quoted(m_names[job.id]),
                          "has been deleted in XXL-JOB; the cut-over leaves it stopped");
        }
    }

    const Present &m_present;
    TimeZone m_zone;
    Instant m_now;
    ImportPlan &m_plan;
    ImportReport &m_report;
    QHash<JobId, const JobRecord *> m_stored;
    QHash<JobId, QString> m_names;
    QHash<QString, JobId> m_ids;
    ChildGraph m_graph;
    std::map<JobId, Draft> m_drafts;
    std::unordered_set<GroupId> m_groupsStillFiring;
};

} // namespace

Result<> planJobs(const StockCatalog &source, const Present &present, const TimeZone &cronZone, Instant now,
                  ImportPlan &plan)
{
    const qint64 highest = source.jobs.empty() ? 0 : source.jobs.rbegin()->first.value;
    plan.control.lastJob = {present.lastIdAbove(present.control.lastJob.value, highest, roomForJobs)};
    return JobPlanner(present, cronZone, now, plan).run(source);
}

} // namespace carillon
