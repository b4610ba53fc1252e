#pragma once

#include "schedulerstate.h"

namespace carillon {

/// Has this step's transaction store the entry too. Of `before` and `after` it keeps the fields that differ, with the
/// secrets of the entry's group masked, and those of `otherGroup`.
void audit(SchedulerState &state, const Actor &actor, AuditEntry entry, const QString &otherGroup = {});
void maskFields(AuditEntry &entry, const QStringList &secrets);

/// An entry about a job.
AuditEntry about(const JobEntry &job, AuditAction action);
/// An entry for what is done on the database itself, by no user.
AuditEntry byMachineOwner(AuditAction action, const QString &object, const QString &group = {});

template<class T>
JsonText fieldsOf(const T &value)
{
    return {toJson(value)};
}

} // namespace carillon
