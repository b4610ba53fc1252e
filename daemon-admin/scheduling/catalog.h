#pragma once

#include "records.h"
#include "router.h"

#include <unordered_map>

namespace carillon {

struct Fire;

struct JobEntry
{
    JobRecord record;
    std::optional<Instant> nextDue;
    std::vector<Fire *> openFires; ///< Oldest first
    RouteMemory routeMemory;
    std::optional<Instant> wakeTime;
    bool isAwake = false;
    bool isStored = false;
    bool isChanged = false;

    JobId id() const { return record.id; }
    const JobSpec &spec() const { return record.revision->spec; }
};

/// Every job, in memory. An entry keeps its address until the commit after it is removed.
class Catalog
{
public:
    JobEntry &restore(JobRecord record);

    JobEntry *find(JobId id);
    JobEntry *find(const QString &fullName);
    const std::unordered_map<JobId, JobEntry> &all() const { return m_jobs; }
    /// In order of id.
    std::vector<JobEntry *> allThat(const std::function<bool(const JobSpec &)> &matches);
    /// Those that name this job as a child or a parent.
    std::vector<JobEntry *> jobsNaming(const QString &fullName) const;
    /// Its children, and those that wait for it. Each once.
    std::vector<JobEntry *> jobsAfter(const JobEntry &job);

    JobEntry &add(JobId id);
    void revise(JobEntry &job, GroupId group, JobRevision revision);
    void remove(JobEntry &job);
    /// Has the next commit store the job's record.
    void touch(JobEntry &job);

    void collectWrites(WriteSet &writes);
    void noteCommitted();

private:
    void index(JobEntry &job);
    void unindex(JobEntry &job);

    std::unordered_map<JobId, JobEntry> m_jobs;
    QHash<QString, JobEntry *> m_jobsByName;
    QHash<QString, std::map<JobId, JobEntry *>> m_jobsByLink;
    std::vector<JobEntry *> m_changed;
    std::vector<std::pair<GroupId, JobId>> m_jobsThatLeft;
    std::vector<std::pair<JobId, RevisionPointer>> m_newRevisions;
};

} // namespace carillon
