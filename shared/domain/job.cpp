#include "job.h"

namespace carillon {

QString JobSpec::fullName() const
{
    return group + u'/' + name;
}

QStringList JobSpec::fullNamesOfChildren() const
{
    QStringList names;
    for (const QString &child : children)
        names.append(child.contains(u'/') ? child : group + u'/' + child);
    return names;
}

} // namespace carillon
