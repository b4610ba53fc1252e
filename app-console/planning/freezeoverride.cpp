#include "freezeoverride.h"

#include "connection/connection.h"
#include "widgets/question.h"

namespace carillon {

QCheckBox *addFreezeOverride(Question &question, Connection &connection)
{
    QCheckBox *box = checkBox(
        {}, [] { return QCoreApplication::translate("carillon::FreezeQuestion", "Even if a freeze holds the job"); });
    Form &form = question.form();
    form.add("ignoreFreeze", {}, box);
    form.setShown("ignoreFreeze", false);
    connection.api().freezes(&form, [&form](const Result<Page<FreezeStatus>> &page) {
        form.setShown("ignoreFreeze", !page || !page->items.empty());
    });
    return box;
}

} // namespace carillon
