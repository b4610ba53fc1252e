#include "groupplan.h"

#include "groupvault.h"
#include "jobrules.h"
#include "secrets.h"

#include <QRegularExpression>

namespace carillon {

namespace {

using Topic = ImportReport::Topic;

constexpr qint64 roomForGroups = 1000;

QString subjectOf(const StockGroupRow &group)
{
    return "group " + group.id.text() + u' ' + quoted(group.appName);
}

/// Of the groups with this app name, the one whose executors register, or else the first.
const StockGroupRow &ownerOfName(const StockCatalog &source, const StockGroupRow &group)
{
    return *std::ranges::min_element(source.groups, {}, [&](const StockGroupRow &other) {
        return std::tuple(other.appName != group.appName, other.hasFixedAddresses, other.id);
    });
}

GroupSpec specOf(const StockGroupRow &group, bool ownsName, bool isHessian, ImportReport &report)
{
    GroupSpec spec{group.appName, printable(group.title)};
    if (!ownsName || !checkGroupName(spec.name)) {
        spec.name = shortened(printable(spec.name).replace(u'/', u'-').trimmed(), 50) + u'-' + group.id.text();
        report.note(ownsName ? Topic::Values : Topic::Names, subjectOf(group), "is named " + quoted(spec.name));
    }
    if (!group.hasFixedAddresses)
        return spec;

    spec.addresses = itemsOfStockList(group.addresses);
    spec.addresses.removeIf([](const QString &address) { return !checkAddress(address); });
    if (spec.addresses.join(u',') != QString(group.addresses).remove(u' ') || spec.addresses.isEmpty())
        report.note(Topic::Values, subjectOf(group),
                    "of the addresses " + quoted(group.addresses)
                        + (spec.addresses.isEmpty() ? u" none is valid, so runs go to the executors that register"_s
                                                    : " these remain: " + spec.addresses.join(", ")));
    // By that, 2.1's executors are known.
    if (isHessian)
        spec.addresses.replaceInStrings(QRegularExpression(R"(\Ahttp://([^/]+:\d+)/?\z)"), R"(\1)").removeDuplicates();
    return spec;
}

QString vaultOf(const StockGroupRow &group, const std::optional<SecretBox> &key, ImportReport &report)
{
    if (group.token.isEmpty())
        return {};
    const Result<QByteArray> token = parseToken(group.token);
    if (const Result<> usable = token ? checkExecutorToken(*token, false) : token.error(); !usable) {
        report.note(
            Topic::Credentials, subjectOf(group),
            token
                ? u"its token default_token is left out; until its executors have another, give the admin that as its executor-token"_s
                : "its token is left out: it " + usable.error().detail);
        return {};
    }
    return key ? GroupVault{QString::fromLatin1(*token)}.seal(*key, group.id) : QString();
}

/// A group that an executor's registration has made has nothing to lose.
bool isUnused(const Present &present, const GroupRecord &group)
{
    return group.sealedVault.isEmpty()
        && std::ranges::none_of(present.usedJobIds, [&](const auto &job) { return job.second == group.id; });
}

Result<> clearTheWay(const Present &present, const GroupRecord &wanted, ImportPlan &plan)
{
    for (const GroupRecord &other : present.groups) {
        if (other.id != wanted.id && other.spec.name != wanted.spec.name)
            continue;
        if (!isUnused(present, other))
            return Error{ErrorCode::Conflict, "group " + wanted.id.text() + u' ' + quoted(wanted.spec.name),
                         "cannot keep its id and name beside Carillon's group " + other.id.text() + u' '
                             + quoted(other.spec.name) + adviceOnClashes};
        if (!std::ranges::contains(plan.removedGroups, other.id))
            plan.removedGroups.push_back(other.id);
    }
    return {};
}

Result<> place(const Present &present, GroupRecord wanted, ImportPlan &plan)
{
    plan.homes[wanted.id] = wanted;
    plan.state.groups.unite(IdSet::of({wanted.id.value}));
    const auto same = std::ranges::find(present.groups, wanted.id, &GroupRecord::id);
    if (same == present.groups.end() || same->spec.name != wanted.spec.name) {
        ++plan.report.groups.created;
        plan.groups.push_back(wanted);
        return clearTheWay(present, wanted, plan);
    }
    ++(isUnused(present, *same) ? plan.report.groups.updated : plan.report.groups.unchanged);
    wanted.version = same->version + 1;
    if (isUnused(present, *same))
        plan.groups.push_back(wanted);
    return {};
}

/// Of a group that has come over before.
void keep(const Present &present, const StockGroupRow &group, const GroupSpec &spec, ImportPlan &plan)
{
    const auto here = std::ranges::find(present.groups, group.id, &GroupRecord::id);
    if (here == present.groups.end()) {
        plan.report.note(Topic::Diverged, subjectOf(group), "has been deleted here");
        return;
    }
    ++plan.report.groups.unchanged;
    plan.homes[group.id] = *here;
    if (here->spec != spec)
        plan.report.note(Topic::Diverged, subjectOf(group), "keeps the name, title and addresses that it has here");
}

void renumberDisplaced(const Present &present, ImportPlan &plan)
{
    for (const GroupRecord &group : present.groups) {
        const auto hasItsName = [&](const GroupRecord &other) { return other.spec.name == group.spec.name; };
        if (std::ranges::contains(plan.removedGroups, group.id) && std::ranges::none_of(plan.groups, hasItsName))
            plan.groups.push_back({{++plan.control.lastGroup.value}, group.spec, group.version + 1});
    }
}

} // namespace

Result<> planGroups(const StockCatalog &source, const Present &present, const std::optional<SecretBox> &key,
                    ImportPlan &plan)
{
    for (const StockGroupRow &group : source.groups) {
        const StockGroupRow &owner = ownerOfName(source, group);
        if (present.state && present.state->groups.contains(group.id.value)) {
            keep(present, group, specOf(group, owner.id == group.id, source.speaksHessian, plan.report), plan);
            continue;
        }
        if (owner.id != group.id && !group.hasFixedAddresses) {
            if (plan.homes.contains(owner.id))
                plan.homes[group.id] = plan.homes.at(owner.id);
            plan.report.note(Topic::Names, subjectOf(group),
                             "shares its executors with group " + owner.id.text() + ", which gets its jobs");
            continue;
        }
        const GroupRecord wanted{group.id, specOf(group, owner.id == group.id, source.speaksHessian, plan.report), 1,
                                 vaultOf(group, key, plan.report)};
        if (const Result<> placed = place(present, wanted, plan); !placed)
            return placed;
    }
    const qint64 highest = source.groups.empty() ? 0 : source.groups.back().id.value;
    plan.control.lastGroup = {present.lastIdAbove(present.control.lastGroup.value, highest, roomForGroups)};
    renumberDisplaced(present, plan);
    return {};
}

} // namespace carillon
