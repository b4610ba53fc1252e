#include "stockroutes.h"

#include "grouping.h"
#include "membership.h"
#include "stockjob.h"
#include "stockpage.h"

namespace carillon {

namespace {

struct GroupForm
{
    GroupId id;
    QString appName;
    QString title;
    QString name;        ///< The title, in 3.5.
    int addressType = 0; ///< 0 if its executors register.
    QString addresses;
    QString accessToken;
    StockPaging paging;
};

struct GroupRow
{
    GroupId id;
    QString appName;
    QString title;
    int addressType = 0;
    std::optional<QString> addressList;
    std::optional<QStringList> registryList;
    std::optional<QString> updateTime;
};

} // namespace

// Each second spelling is another version's.
template<>
constexpr auto jsonFields<GroupForm> = std::tuple{
    field("id", &GroupForm::id),
    field("appname", &GroupForm::appName),
    field("appName", &GroupForm::appName),
    field("title", &GroupForm::title),
    field("name", &GroupForm::name),
    field("addressType", &GroupForm::addressType),
    field("addressList", &GroupForm::addresses),
    field("accessToken", &GroupForm::accessToken),
    embeddedFields(&GroupForm::paging),
};

template<>
constexpr auto jsonFields<GroupRow> = std::tuple{
    field("id", &GroupRow::id),
    field("appname", &GroupRow::appName),
    field("appName", &GroupRow::appName),
    field("title", &GroupRow::title),
    field("name", &GroupRow::title),
    field("addressType", &GroupRow::addressType),
    field("addressList", &GroupRow::addressList),
    field("registryList", &GroupRow::registryList),
    field("updateTime", &GroupRow::updateTime),
};

namespace {

GroupRow rowOf(const Group &group)
{
    QStringList addresses = group.spec.addresses;
    GroupRow row{group.id, group.spec.name, group.spec.title, addresses.isEmpty() ? 0 : 1};
    for (const ExecutorStatus &executor : group.executors) {
        if (row.addressType == 0 && executor.state != ExecutorState::Gone)
            addresses.append(executor.address);
    }
    if (!addresses.isEmpty()) {
        row.addressList = addresses.join(u',');
        row.registryList = addresses;
    }
    return row;
}

Result<HttpResponse> listGroups(SchedulerState &state, const Actor &actor, const GroupForm &form)
{
    std::vector<GroupRow> rows;
    for (const Group &group : describeGroups(state, actor.rights)) {
        if (group.spec.name.contains(form.appName, Qt::CaseInsensitive)
            && group.spec.title.contains(eitherSpelling(form.title, form.name), Qt::CaseInsensitive))
            rows.push_back(rowOf(group));
    }
    const Result<int> count = form.paging.rowsOf(std::ssize(rows));
    if (!count)
        return count.error();
    const auto first = rows.begin() + std::min<qsizetype>(form.paging.first(), std::ssize(rows));
    return stockPageOf(form.paging, std::ssize(rows), toJson(std::vector(first, first + *count)));
}

Result<GroupRow> loadGroup(SchedulerState &state, const Actor &actor, const IdForm<GroupTag> &form)
{
    const Result<GroupEntry *> group = groupFor(state, actor, form.id, Role::Viewer);
    return group ? Result<GroupRow>(rowOf(describeGroup(**group))) : group.error();
}

Result<GroupSpec> specOf(const GroupForm &form, const QString &storedTitle = {})
{
    const GroupSpec spec{form.appName.trimmed(), eitherSpelling(form.title, form.name, storedTitle),
                         form.addressType == 0 ? QStringList() : itemsOfStockList(form.addresses)};
    if (form.addressType != 0 && spec.addresses.isEmpty())
        return Error{ErrorCode::Invalid, "addressList", "is missing"};
    if (!form.accessToken.isEmpty())
        return Error{ErrorCode::Invalid, "accessToken", "is set with \"carillon group-token set\""};
    return spec;
}

Result<> change(SchedulerState &state, const Actor &actor, const GroupRecord &group, const GroupSpec &spec)
{
    return withoutPayload(updateGroup(state, actor, group.id, {spec.title, spec.addresses, group.version}));
}

Result<> addGroup(SchedulerState &state, const Actor &actor, const GroupForm &form)
{
    const Result<GroupSpec> spec = specOf(form);
    if (!spec)
        return spec.error();
    // An application that adds its own group finds that its executor's registration has made it already.
    if (const GroupEntry *known = state.registry.find(spec->name); known && known->record.spec == GroupSpec{spec->name})
        return change(state, actor, known->record, *spec);
    return withoutPayload(createGroup(state, actor, *spec));
}

Result<> changeGroup(SchedulerState &state, const Actor &actor, const GroupForm &form)
{
    const Result<GroupEntry *> group = groupFor(state, actor, form.id, Role::Administrator);
    const Result<GroupSpec> spec = group ? specOf(form, (*group)->record.spec.title) : group.error();
    if (!spec)
        return spec.error();
    if (spec->name != (*group)->record.spec.name)
        return Error{ErrorCode::Invalid, "appname", "a group keeps its name"};
    return change(state, actor, (*group)->record, *spec);
}

Result<> removeGroup(SchedulerState &state, const Actor &actor, const IdForm<GroupTag> &form)
{
    return deleteGroup(state, actor, form.id);
}

} // namespace

void addStockGroupRoutes(RouteTable &table, const Services &services)
{
    table.add(webRoute("/jobgroup/pageList", committing(services, listGroups), Work::ReadsScheduler));
    table.add(webRoute("/jobgroup/loadById", committing(services, loadGroup), Work::ReadsScheduler));
    table.add(webRoute("/jobgroup/update", committing(services, changeGroup), Work::Changes, Access::Administrator));
    for (const char *path : {"/jobgroup/save", "/jobgroup/insert"})
        table.add(webRoute(path, committing(services, addGroup), Work::Changes, Access::Administrator));
    for (const char *path : {"/jobgroup/remove", "/jobgroup/delete"})
        table.add(webRoute(path, committing(services, removeGroup), Work::Changes, Access::Administrator));
}

} // namespace carillon
