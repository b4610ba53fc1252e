#include "auditing.h"

#include "groupsecrets.h"

#include <QJsonDocument>

namespace carillon {

namespace {

QJsonValue masked(const QJsonValue &value, const QStringList &secrets)
{
    if (value.isArray()) {
        QJsonArray items = value.toArray();
        for (QJsonValueRef item : items)
            item = masked(item, secrets);
        return items;
    }
    if (value.isObject()) {
        QJsonObject fields = value.toObject();
        for (QJsonValueRef field : fields)
            field = masked(field, secrets);
        return fields;
    }
    return value.isString() ? maskSecrets(value.toString(), secrets) : value;
}

QJsonObject objectOf(const JsonText &json)
{
    return QJsonDocument::fromJson(json.text).object();
}

JsonText textOf(const QJsonObject &fields)
{
    return {fields.isEmpty() ? QByteArray() : QJsonDocument(fields).toJson(QJsonDocument::Compact)};
}

void keepDifferences(AuditEntry &entry)
{
    QJsonObject before = objectOf(entry.before);
    QJsonObject after = objectOf(entry.after);
    for (const QString &key : before.keys()) {
        if (before.value(key) == after.value(key)) {
            before.remove(key);
            after.remove(key);
        }
    }
    entry.before = textOf(before);
    entry.after = textOf(after);
}

} // namespace

void audit(SchedulerState &state, const Actor &actor, AuditEntry entry, const QString &otherGroup)
{
    entry.id = {++state.control.lastAudit.value};
    entry.at = state.now;
    entry.user = actor.name;
    entry.token = actor.tokenName;
    entry.address = actor.address;
    if (!entry.before.text.isEmpty() && !entry.after.text.isEmpty())
        keepDifferences(entry);
    for (const QString &name : {entry.group, otherGroup}) {
        if (const GroupEntry *group = state.registry.find(name))
            maskFields(entry, group->maskedTexts);
    }
    state.newAuditEntries.push_back(std::move(entry));
}

void maskFields(AuditEntry &entry, const QStringList &secrets)
{
    if (secrets.isEmpty())
        return;
    for (JsonText *fields : {&entry.before, &entry.after})
        *fields = textOf(masked(objectOf(*fields), secrets).toObject());
}

AuditEntry about(const JobEntry &job, AuditAction action)
{
    return {.action = action, .group = job.spec().group, .job = job.id(), .object = job.spec().fullName()};
}

AuditEntry byMachineOwner(AuditAction action, const QString &object, const QString &group)
{
    return {.user = "(machine owner)", .action = action, .group = group, .object = object};
}

} // namespace carillon
