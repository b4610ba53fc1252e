#include "children.h"

namespace carillon {

namespace {

/// A depth-first walk with a stack of its own, since a chain of children can be as long as a job file.
class CycleSearch
{
public:
    using Lookup = std::function<const JobSpec *(const QString &)>;

    explicit CycleSearch(Lookup lookup) : m_lookup(std::move(lookup)) {}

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
        const JobSpec *job = m_lookup(name);
        if (!job || m_isOnPath.contains(name))
            return;
        m_isOnPath.insert(name, true);
        m_path.append(name);
        m_childrenLeft.push_back(job->fullNamesOfChildren());
    }

    Lookup m_lookup;
    QHash<QString, bool> m_isOnPath; ///< Has every job that was visited.
    QStringList m_path;
    std::vector<QStringList> m_childrenLeft;
};

QString nameFor(const Rights &rights, const QString &job)
{
    return rights.canSeeJob(job) ? job : u"a job of another group"_s;
}

Result<> checkLinks(const JobSpec &job, const JobEntry *stored, const Rights &rights, const CycleSearch::Lookup &lookup)
{
    const QStringList children = job.fullNamesOfChildren();
    const QStringList before = stored ? stored->spec().fullNamesOfChildren() : QStringList();
    for (qsizetype index = 0; index < children.size(); ++index) {
        const JobSpec *child = lookup(children[index]);
        const bool isNew = !before.contains(children[index]);
        const QString subject = u"children[%1]"_s.arg(index);
        if (!child || (isNew && !rights.canSeeJob(children[index])))
            return Error{ErrorCode::Invalid, subject, "there is no job " + quoted(children[index])};
        if (isNew && !rights.allows(Role::Operator, child->group))
            return needsRole(Role::Operator).within(subject);
    }
    return {};
}

} // namespace

Result<> checkChildren(Catalog &catalog, const Rights &rights, const std::vector<const JobSpec *> &saved,
                       const JobEntry *replaced)
{
    if (std::ranges::all_of(saved, [](const JobSpec *job) { return job->children.isEmpty(); }))
        return {};

    QHash<QString, qsizetype> indexByName;
    for (qsizetype index = 0; index < std::ssize(saved); ++index)
        indexByName.insert(saved[index]->fullName(), index);
    const auto lookup = [&](const QString &name) -> const JobSpec * {
        if (const auto index = indexByName.constFind(name); index != indexByName.cend())
            return saved[*index];
        const JobEntry *stored = catalog.find(name);
        return stored && stored != replaced ? &stored->spec() : nullptr;
    };

    CycleSearch search(lookup);
    for (qsizetype index = 0; index < std::ssize(saved); ++index) {
        const JobEntry *stored = replaced ? replaced : catalog.find(saved[index]->fullName());
        if (const Result<> linked = checkLinks(*saved[index], stored, rights, lookup); !linked)
            return linked.error().within(u"[%1]"_s.arg(index));
        if (const QStringList cycle = search.cycleFrom(*saved[index]); !cycle.isEmpty()) {
            const auto culprit =
                std::ranges::find_if(cycle, [&](const QString &name) { return indexByName.contains(name); });
            QStringList names;
            for (const QString &name : cycle)
                names.append(nameFor(rights, name));
            return Error{ErrorCode::Invalid,
                         u"[%1].children"_s.arg(culprit == cycle.end() ? index : indexByName[*culprit]),
                         "the children form a cycle: " + shortened(names.join(" -> "), 1000)};
        }
    }
    return {};
}

Result<> checkAreNobodysChildren(const Catalog &catalog, const Rights &rights, const std::vector<JobEntry *> &leaving,
                                 const std::vector<const JobSpec *> &saved)
{
    if (leaving.empty())
        return {};
    QSet<QString> names;
    for (const JobEntry *job : leaving)
        names.insert(job->spec().fullName());
    QSet<QString> superseded = names;
    for (const JobSpec *job : saved)
        superseded.insert(job->fullName());
    std::vector<const JobSpec *> parents = saved;
    for (const auto &[id, job] : catalog.all()) {
        if (!job.record.deleted && !job.spec().children.isEmpty() && !superseded.contains(job.spec().fullName()))
            parents.push_back(&job.spec());
    }

    for (const JobSpec *parent : parents) {
        for (const QString &child : parent->fullNamesOfChildren()) {
            if (names.contains(child))
                return Error{ErrorCode::Conflict, child,
                             "is a child of " + nameFor(rights, parent->fullName()) + "; remove it there first"};
        }
    }
    return {};
}

} // namespace carillon
