#include "links.h"

#include <ranges>

namespace carillon {

namespace {

/// A depth-first walk with a stack of its own, since a chain of children can be as long as a job file.
class CycleSearch
{
public:
    using Successors = std::function<QStringList(const QString &)>;

    explicit CycleSearch(Successors successors) : m_successors(std::move(successors)) {}

    /// The names along a cycle that can be reached from this job, the first one again at the end.
    QStringList cycleFrom(const JobSpec &root)
    {
        enter(root.fullName());
        while (!m_path.isEmpty()) {
            if (m_childrenLeft.back().isEmpty()) {
                m_isOnPath[m_path.takeLast()] = false;
                m_childrenLeft.pop_back();
                continue;
            }
            const QString child = m_childrenLeft.back().takeLast();
            if (m_isOnPath.value(child))
                return m_path.sliced(m_path.indexOf(child)) << child;
            enter(child);
        }
        return {};
    }

private:
    void enter(const QString &name)
    {
        if (m_isOnPath.contains(name))
            return;
        m_isOnPath.insert(name, true);
        m_path.append(name);
        m_childrenLeft.push_back(m_successors(name));
    }

    Successors m_successors;
    QHash<QString, bool> m_isOnPath; ///< Has every job that was visited.
    QStringList m_path;
    std::vector<QStringList> m_childrenLeft;
};

QString nameFor(const Rights &rights, const QString &job)
{
    return rights.canSeeJob(job) ? job : u"a job of another group"_s;
}

/// The jobs as they would be with some saved.
class Outlook
{
public:
    Outlook(Catalog &catalog, const std::vector<const JobSpec *> &saved, const JobEntry *replaced)
        : m_catalog(catalog)
        , m_saved(saved)
        , m_replaced(replaced)
    {
        for (qsizetype index = 0; index < std::ssize(saved); ++index) {
            m_indexByName.insert(saved[index]->fullName(), index);
            for (const QString &parent : saved[index]->fullNamesOfParents())
                m_savedWaiters[parent].append(saved[index]->fullName());
        }
    }

    qsizetype indexOf(const QString &name) const { return m_indexByName.value(name, -1); }

    const JobSpec *find(const QString &name) const
    {
        if (indexOf(name) >= 0)
            return m_saved[indexOf(name)];
        const JobEntry *stored = m_catalog.find(name);
        return stored && stored != m_replaced ? &stored->spec() : nullptr;
    }

    QStringList successorsOf(const QString &name) const
    {
        const JobSpec *job = find(name);
        QStringList names = m_savedWaiters.value(name) + (job ? job->fullNamesOfChildren() : QStringList());
        for (const JobEntry *other : m_catalog.jobsNaming(name)) {
            if (find(other->spec().fullName()) == &other->spec() && other->spec().fullNamesOfParents().contains(name))
                names.append(other->spec().fullName());
        }
        return names;
    }

private:
    Catalog &m_catalog;
    const std::vector<const JobSpec *> &m_saved;
    const JobEntry *m_replaced;
    QHash<QString, qsizetype> m_indexByName;
    QHash<QString, QStringList> m_savedWaiters;
};

Result<> checkNames(const QStringList &names, const QStringList &before, Role needed, const Rights &rights,
                    const Outlook &outlook)
{
    for (qsizetype index = 0; index < names.size(); ++index) {
        const JobSpec *other = outlook.find(names[index]);
        const bool isNew = !before.contains(names[index]);
        const QString subject = u"[%1]"_s.arg(index);
        if (!other || (isNew && !rights.canSeeJob(names[index])))
            return Error{ErrorCode::Invalid, subject, "there is no job " + quoted(names[index])};
        if (isNew && !rights.allows(needed, other->group))
            return needsRole(needed).within(subject);
    }
    return {};
}

Result<> checkEnds(const JobSpec &job, const JobSpec &before, const Rights &rights, const Outlook &outlook)
{
    const Result<> children =
        checkNames(job.fullNamesOfChildren(), before.fullNamesOfChildren(), Role::Operator, rights, outlook);
    if (!children)
        return children.error().within("children");
    const Result<> parents =
        checkNames(job.fullNamesOfParents(), before.fullNamesOfParents(), Role::Viewer, rights, outlook);
    return parents ? parents : parents.error().within("after.jobs");
}

Error cycleError(const QStringList &cycle, qsizetype index, const Rights &rights, const Outlook &outlook)
{
    const auto culprit = std::ranges::find_if(cycle, [&](const QString &name) { return outlook.indexOf(name) >= 0; });
    const bool isByChildren =
        culprit == cycle.end() || outlook.find(*culprit)->fullNamesOfChildren().contains(*(culprit + 1));
    QStringList names;
    for (const QString &name : cycle)
        names.append(nameFor(rights, name));
    return {ErrorCode::Invalid,
            u"[%1].%2"_s.arg(culprit == cycle.end() ? index : outlook.indexOf(*culprit))
                .arg(isByChildren ? u"children" : u"after.jobs"),
            (isByChildren ? u"the children form a cycle: "_s : u"the jobs form a cycle: "_s)
                + shortened(names.join(" -> "), 1000)};
}

Error stillNamed(const QString &name, const JobSpec &namer, const Rights &rights)
{
    const QString role = namer.fullNamesOfChildren().contains(name) ? u"is a child of "_s : u"is a parent of "_s;
    return {ErrorCode::Conflict, name, role + nameFor(rights, namer.fullName()) + "; remove it there first"};
}

} // namespace

Result<> checkLinks(Catalog &catalog, const Rights &rights, const std::vector<const JobSpec *> &saved,
                    const JobEntry *replaced)
{
    if (std::ranges::all_of(saved,
                            [](const JobSpec *job) { return job->children.isEmpty() && job->after.jobs.isEmpty(); }))
        return {};
    const Outlook outlook(catalog, saved, replaced);
    CycleSearch search(std::bind_front(&Outlook::successorsOf, &outlook));
    for (qsizetype index = 0; index < std::ssize(saved); ++index) {
        const JobEntry *stored = replaced ? replaced : catalog.find(saved[index]->fullName());
        if (const Result<> linked = checkEnds(*saved[index], stored ? stored->spec() : JobSpec(), rights, outlook);
            !linked)
            return linked.error().within(u"[%1]"_s.arg(index));
        if (const QStringList cycle = search.cycleFrom(*saved[index]); !cycle.isEmpty())
            return cycleError(cycle, index, rights, outlook);
    }
    return {};
}

Result<> checkAreNotNamed(const Catalog &catalog, const Rights &rights, const std::vector<JobEntry *> &leaving,
                          const std::vector<const JobSpec *> &saved)
{
    if (leaving.empty())
        return {};
    QSet<QString> names;
    for (const JobEntry *job : leaving)
        names.insert(job->spec().fullName());
    QSet<QString> superseded = names;
    for (const JobSpec *job : saved) {
        superseded.insert(job->fullName());
        for (const QString &name : job->fullNamesOfChildren() + job->fullNamesOfParents()) {
            if (names.contains(name))
                return stillNamed(name, *job, rights);
        }
    }
    for (const JobEntry *job : leaving) {
        for (const JobEntry *namer : catalog.jobsNaming(job->spec().fullName())) {
            if (!superseded.contains(namer->spec().fullName()))
                return stillNamed(job->spec().fullName(), namer->spec(), rights);
        }
    }
    return {};
}

FlowGraph graphAround(Catalog &catalog, const Rights &rights, const JobEntry &job)
{
    FlowGraph graph;
    std::vector<const JobEntry *> jobs{&job};
    const auto isIn = [&jobs](const JobEntry *other) { return std::ranges::contains(jobs, other); };
    // The list grows on the way.
    for (size_t index = 0; index < jobs.size(); ++index) { // NOLINT(modernize-loop-convert)
        const JobSpec &spec = jobs[index]->spec();
        std::vector<JobEntry *> neighbours = catalog.jobsNaming(spec.fullName());
        for (const QString &name : spec.fullNamesOfParents() + spec.fullNamesOfChildren())
            neighbours.push_back(catalog.find(name));
        for (const JobEntry *other : neighbours) {
            if (!other || isIn(other) || !rights.allows(Role::Viewer, other->record.group))
                continue;
            graph.hasMoreJobs = jobs.size() == FlowGraph::mostJobs;
            if (!graph.hasMoreJobs)
                jobs.push_back(other);
        }
    }
    for (const JobEntry *parent : jobs) {
        const QString name = parent->spec().fullName();
        graph.nodes.push_back({parent->id(), name, parent->spec().after.isJoin()});
        for (const JobEntry *child : catalog.jobsAfter(*parent) | std::views::filter(isIn)) {
            const bool waits = child->spec().fullNamesOfParents().contains(name);
            graph.edges.push_back({parent->id(), child->id(), waits ? child->spec().after.on : ParentOutcome::Success});
        }
    }
    return graph;
}

} // namespace carillon
