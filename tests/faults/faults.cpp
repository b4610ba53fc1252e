#include "faults.h"

#include "testing.h"

#include <csignal>
#include <sys/resource.h>

namespace carillon {

namespace {

void wait(Site &site, Duration shortest, Duration longest)
{
    QTest::qWait(int(site.between(shortest, longest).count()));
}

RunningAdmin &admin(Site &site, int index)
{
    return site.daemons->admins()[index];
}

/// Fires are due on the second, so that is when most is under way.
void waitForBusyMoment(Site &site)
{
    const Duration rest = 1s - SystemClock().now().time_since_epoch() % 1s;
    QTest::qWait(int((rest + site.between(0ms, 25ms)).count()));
}

void restartLater(Site &site, RunningAdmin &victim)
{
    wait(site, 0ms, 4s);
    victim.start();
}

void killAdmin(Site &site, int index)
{
    waitForBusyMoment(site);
    admin(site, index).process->crash();
    restartLater(site, admin(site, index));
}

void killLeaderAfterCommit(Site &site)
{
    const int index = site.leader();
    interceptCommit(site.databaseTaps[index], Wiretap::Verdict::CutReply,
                    [&] { admin(site, index).process->sendSignal(SIGKILL); });
    restartLater(site, admin(site, index));
}

void killAllAdmins(Site &site)
{
    waitForBusyMoment(site);
    for (const RunningAdmin &each : site.daemons->admins())
        each.process->sendSignal(SIGKILL);
    wait(site, 0ms, 4s);
    for (RunningAdmin &each : site.daemons->admins())
        each.start();
}

void stopLeader(Site &site)
{
    RunningAdmin &leader = admin(site, site.leader());
    waitForBusyMoment(site);
    if (leader.process->stop() != 0)
        abandon("the admin did not stop in good order");
    leader.start();
}

/// On MySQL, only once another admin has taken over.
void thawLater(Site &site, int index)
{
    wait(site, 3500ms, 6s);
    if (site.database) {
        const int other = (index + 1) % 3;
        waitUntil([&] { return site.daemons->leader(other).value_or(index) != index; }, "a takeover");
    }
    admin(site, index).process->sendSignal(SIGCONT);
}

void freezeLeader(Site &site)
{
    const int index = site.leader();
    waitForBusyMoment(site);
    admin(site, index).process->sendSignal(SIGSTOP);
    thawLater(site, index);
}

void freezeLeaderAtCommit(Site &site, Wiretap::Verdict verdict)
{
    const int index = site.leader();
    interceptCommit(site.databaseTaps[index], verdict, [&] { admin(site, index).process->sendSignal(SIGSTOP); });
    thawLater(site, index);
}

void editThroughStandby(Site &site)
{
    const int before = site.editor->editsMade();
    site.editor->preferAdmin(site.standby());
    waitUntil([&] { return site.editor->editsMade() > before + 1; }, "an edit", 60s);
}

void killDatabase(Site &site)
{
    waitForBusyMoment(site);
    site.database->crash();
    wait(site, 0ms, 4s);
    site.database->start();
}

void freezeDatabase(Site &site)
{
    waitForBusyMoment(site);
    site.database->process().sendSignal(SIGSTOP);
    wait(site, 1s, 7s);
    site.database->process().sendSignal(SIGCONT);
}

void makeDatabaseReadOnly(Site &site)
{
    site.database->runSql("SET GLOBAL read_only = ON");
    wait(site, 1s, 5s);
    site.database->runSql("SET GLOBAL read_only = OFF");
}

void deleteLease(Site &site)
{
    site.database->runSql("DELETE FROM " + QUrl(site.databaseUrl).fileName() + ".lease");
}

/// Writes then fail as on a full disk, but with EFBIG.
void limitFiles(const ChildProcess &process, rlim_t bytes)
{
    const rlimit limit{bytes, RLIM_INFINITY};
    if (prlimit(pid_t(process.processId()), RLIMIT_FSIZE, &limit, nullptr) != 0)
        abandon("cannot limit the size of files");
}

void fillDisk(Site &site, const ChildProcess &process)
{
    limitFiles(process, 0);
    wait(site, 1500ms, 4s);
    limitFiles(process, RLIM_INFINITY);
}

void killExecutor(Site &site)
{
    RunningExecutor &executor = *site.executors[site.random() % 2];
    const auto slow = std::ranges::find_if(site.jobs, [](const PlannedJob &job) {
        return job.spec.script && job.spec.script->source.contains("sleep"_L1);
    });

    for (int queued = 0; queued < 4; ++queued)
        site.daemons->cli({"run", slow->spec.fullName(), "--executor", executor.address});
    // No admin can take the results that come now.
    for (const RunningAdmin &each : site.daemons->admins())
        each.process->sendSignal(SIGSTOP);
    wait(site, 1100ms, 1800ms);
    site.executorKills.push_back(SystemClock().now());
    executor.process->crash();
    for (const RunningAdmin &each : site.daemons->admins())
        each.process->sendSignal(SIGCONT);
    wait(site, 0ms, 2s);
    executor.start();
}

Wiretap &tapOfExecutor(Site &site, bool isStock)
{
    return isStock ? site.stockExecutors[site.random() % 2].wiretap() : site.executorTaps[site.random() % 2];
}

void cutTrigger(Site &site, bool isStock, Wiretap::Verdict verdict)
{
    Wiretap &tap = tapOfExecutor(site, isStock);
    tap.judge = [verdict](const QByteArray &bytes) {
        return bytes.startsWith("POST /run ") || bytes.startsWith("POST /carillon/triggers ") ? verdict
                                                                                              : Wiretap::Verdict::Pass;
    };
    waitUntil([&] { return !tap.judge; }, "a trigger");
}

void silenceExecutor(Site &site, bool isStock)
{
    Wiretap &tap = tapOfExecutor(site, isStock);
    tap.setSilent(true);
    wait(site, 2s, 8s);
    tap.setSilent(false);
}

} // namespace

void interceptCommit(Wiretap &tap, Wiretap::Verdict verdict, const std::function<void()> &then,
                     const QByteArray &statement)
{
    tap.judge = [=, hasSeenIt = false](const QByteArray &bytes) mutable {
        hasSeenIt |= bytes.contains(statement);
        if (!hasSeenIt || !bytes.endsWith("COMMIT"))
            return Wiretap::Verdict::Pass;
        if (then)
            then();
        return verdict;
    };
    waitUntil([&] { return !tap.judge; }, "a commit");
}

std::vector<Fault> faultsFor(SqlDialect dialect)
{
    const auto with = [](auto strike, auto... arguments) { return [=](Site &site) { strike(site, arguments...); }; };
    const auto atCommit = [](Wiretap::Verdict verdict) {
        return [verdict](Site &site) { interceptCommit(site.databaseTaps[site.leader()], verdict); };
    };
    std::vector<Fault> faults{
        {"leader killed", [](Site &site) { killAdmin(site, site.leader()); }},
        {"leader stopped", stopLeader},
        {"leader frozen", freezeLeader},
        {"executor killed", killExecutor},
        {"executor's disk full", [](Site &site) { fillDisk(site, *site.executors[site.random() % 2]->process); }}};
    if (dialect == SqlDialect::Sqlite) {
        faults.push_back({"admin's disk full", [](Site &site) { fillDisk(site, *admin(site, 0).process); }});
        return faults;
    }
    faults.insert(faults.end(),
                  {{"leader killed after a commit", killLeaderAfterCommit},
                   {"standby killed", [](Site &site) { killAdmin(site, site.standby()); }},
                   {"all admins killed", killAllAdmins},
                   {"leader frozen in a transaction", with(freezeLeaderAtCommit, Wiretap::Verdict::Hold)},
                   {"leader frozen after a commit", with(freezeLeaderAtCommit, Wiretap::Verdict::CutReply)},
                   {"edit through a standby", editThroughStandby},
                   {"database killed", killDatabase},
                   {"database frozen", freezeDatabase},
                   {"database read-only", makeDatabaseReadOnly},
                   {"commit cut off", atCommit(Wiretap::Verdict::Cut)},
                   {"commit's reply cut off", atCommit(Wiretap::Verdict::CutReply)},
                   {"lease deleted", deleteLease},
                   {"trigger cut off", with(cutTrigger, false, Wiretap::Verdict::Cut)},
                   {"trigger's reply cut off", with(cutTrigger, false, Wiretap::Verdict::CutReply)},
                   {"stock trigger cut off", with(cutTrigger, true, Wiretap::Verdict::Cut)},
                   {"stock trigger's reply cut off", with(cutTrigger, true, Wiretap::Verdict::CutReply)},
                   {"executor silent", with(silenceExecutor, false)},
                   {"stock executor silent", with(silenceExecutor, true)}});
    return faults;
}

} // namespace carillon
