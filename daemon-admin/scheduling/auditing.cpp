#include "auditing.h"

#include <QJsonDocument>

namespace carillon {

namespace {

QJsonValue masked(const QJsonValue &value, const GroupEntry &group)
{
    if (value.isArray()) {
        QJsonArray items = value.toArray();
        for (QJsonValueRef item : items)
            item = masked(item, group);
        return items;
    }
    if (value.isObject()) {
        QJsonObject fields = value.toObject();
        for (QJsonValueRef field : fields)
            field = masked(field, group);
        return fields;
    }
    return value.isString() ? group.withSecretsMasked(value.toString()) : value;
}

JsonText textOf(const QJsonObject &fields, const GroupEntry *group)
{
    if (fields.isEmpty())
        return {};
    return {QJsonDocument(group ? masked(fields, *group).toObject() : fields).toJson(QJsonDocument::Compact)};
}

} // namespace

void audit(SchedulerState &state, const Actor &actor, AuditEntry entry)
{
    entry.id = {++state.control.lastAudit.value};
    entry.at = state.now;
    entry.user = actor.name;
    entry.token = actor.tokenName;
    entry.address = actor.address;

    const GroupEntry *group = state.registry.find(entry.group);
    const bool hasSecrets = group && !group->maskedTexts.isEmpty();
    if (hasSecrets || (!entry.before.text.isEmpty() && !entry.after.text.isEmpty())) {
        QJsonObject before = QJsonDocument::fromJson(entry.before.text).object();
        QJsonObject after = QJsonDocument::fromJson(entry.after.text).object();
        for (const QString &key : before.keys()) {
            if (before.value(key) == after.value(key)) {
                before.remove(key);
                after.remove(key);
            }
        }
        entry.before = textOf(before, group);
        entry.after = textOf(after, group);
    }
    state.newAuditEntries.push_back(std::move(entry));
}

AuditEntry about(const JobEntry &job, AuditAction action)
{
    return {.action = action, .group = job.spec().group, .job = job.id(), .object = job.spec().fullName()};
}

} // namespace carillon
