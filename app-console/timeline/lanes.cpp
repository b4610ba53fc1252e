#include "lanes.h"

#include <map>
#include <ranges>

namespace carillon {

namespace {

int gravityOf(RunState state)
{
    return failureStates.contains(state) ? 4
        : state == RunState::Missed      ? 3
        : state == RunState::Running     ? 2
        : state == RunState::Pending     ? 0
                                         : 1;
}

void addTo(std::map<Instant, Mark> &marks, const RunTotal &total, Duration step)
{
    Mark &mark = marks.try_emplace(total.start, Mark{total.start, total.start + step, total.state, 0}).first->second;
    mark.count += total.count;
    mark.troubled += gravityOf(total.state) >= gravityOf(RunState::Missed) ? total.count : 0;
    mark.coming += total.state == RunState::Pending ? total.count : 0;
    if (gravityOf(total.state) > gravityOf(mark.state))
        mark.state = total.state;
}

std::vector<Mark> inOrder(const std::map<Instant, Mark> &marks)
{
    const auto values = marks | std::views::values;
    return {values.begin(), values.end()};
}

} // namespace

TotalsQuery stepsOver(Instant from, Instant to)
{
    constexpr int mostMarks = 200;
    constexpr std::array<Duration, 10> lengths{1min, 2min, 5min, 10min, 15min, 30min, 1h, 3h, 6h, 24h};
    const Duration step = *std::find_if(lengths.begin(), lengths.end() - 1,
                                        [&](Duration length) { return length * mostMarks >= to - from; });
    return {from - from.time_since_epoch() % step, to, step};
}

std::vector<Mark> marksOf(const std::vector<RunTotal> &totals, Duration step, std::optional<GroupId> group)
{
    std::map<Instant, Mark> marks;
    for (const RunTotal &total : totals) {
        if (total.group == group.value_or(total.group))
            addTo(marks, total, step);
    }
    return inOrder(marks);
}

std::vector<Lane> lanesOfGroups(const std::vector<Group> &groups, const std::vector<RunTotal> &totals, Duration step)
{
    std::map<GroupId, std::map<Instant, Mark>> marks;
    for (const RunTotal &total : totals)
        addTo(marks[total.group], total, step);
    std::vector<Lane> lanes;
    std::ranges::transform(groups, std::back_inserter(lanes),
                           [&](const Group &group) { return Lane{group.spec.name, {}, inOrder(marks[group.id])}; });
    return lanes;
}

std::vector<Lane> lanesOfJobs(const std::vector<Job> &jobs, const std::vector<Run> &runs, const TotalsQuery &stretch,
                              Instant now, const Calendars &calendars)
{
    // Ticks closer than this could not be told apart.
    const Duration closest = (stretch.to - stretch.from) / 300;
    std::map<JobId, std::vector<Mark>> marks;
    for (const Run &run : runs | std::views::reverse) {
        const Instant start = run.startedAt.value_or(run.sentAt.value_or(run.due));
        const Instant end = run.lastDue.value_or(start + run.duration(now).value_or(0ms));
        marks[run.job].push_back({start, end, run.state, run.dueCount, run.id});
    }
    std::vector<Lane> lanes;
    for (const Job &job : jobs) {
        Lane &lane = lanes.emplace_back(Lane{job.spec.name, job.id, std::move(marks[job.id])});
        // What went wrong is drawn last, on top.
        std::ranges::stable_sort(lane.marks, {}, [](const Mark &mark) { return gravityOf(mark.state); });
        for (auto fire = job.fireAfter(std::max(now, stretch.from), calendars); fire && *fire < stretch.to;
             fire = job.fireAfter(*fire + closest, calendars))
            lane.marks.push_back({*fire, *fire});
    }
    return lanes;
}

} // namespace carillon
