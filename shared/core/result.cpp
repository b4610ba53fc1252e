#include "result.h"

namespace carillon {

Error Error::within(const QString &parent) const
{
    const bool needsDot = !subject.isEmpty() && !subject.startsWith(u'[');
    return {code, needsDot ? parent + u'.' + subject : parent + subject, detail};
}

QString Error::text() const
{
    return subject.isEmpty() ? detail : subject + ": " + detail;
}

} // namespace carillon
