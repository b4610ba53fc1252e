#include "freezequestion.h"

#include "connection/connection.h"
#include "editor/joblistedit.h"
#include "look/words.h"
#include "planwording.h"
#include "widgets/ticklist.h"
#include "widgets/typedvalues.h"

namespace carillon {

FreezeQuestion::FreezeQuestion(QWidget *parent, const ViewContext &context)
    : Question(parent, tr("New freeze"), tr("Freeze", "verb"))
    , m_groups(new TickList(context.connection.groupNames(Role::Operator), 12 * gap()))
    , m_labels(lineEdit(TR("Any")))
    , m_exceptJobs(new JobListEdit(context.connection, "exception", TR("Except jobs")))
    , m_from(lineEdit(TR("Now; or such as 2030-03-14 22:00")))
    , m_onThaw(comboBoxOf<Misfire>(PlanWording::onThaw))
{
    m_duration->setText("1h");
    m_onThaw->setCurrentIndex(int(NewFreeze().onThaw));
    m_exceptJobs->setNames({});
    form().add("reason", TR("Reason"), m_reason);
    form().add("groups", TR("Groups"), m_groups, TR("With none ticked, all groups."));
    form().add("labels", TR("Labels"), m_labels);
    form().add("exceptJobs", TR("Except jobs"), m_exceptJobs);
    form().add("exceptLabels", TR("Except labels"), m_exceptLabels);
    form().add("from", TR("From"), m_from);
    form().add("duration", TR("For", "a duration"), m_duration, TR("Such as 30m, 4h or 2d."));
    form().add("onThaw", TR("Held fires"), m_onThaw);
    explain(tr("Fires that have started go on, and each job stays on or off."), Tone::Muted);

    ask([this, context] {
        const Result<NewFreeze> asked = request();
        if (!asked) {
            finish(asked.error());
            return;
        }
        context.connection.api().freeze(*asked, this, finisher<FreezeStatus>([context](const FreezeStatus &status) {
            context.navigator.report(tr("Freeze: %1").arg(status.freeze.reason), {});
        }));
    });
}

Result<NewFreeze> FreezeQuestion::request() const
{
    NewFreeze request{.scope = {m_groups->ticked(), wordsIn(m_labels->text()), m_exceptJobs->names(),
                                wordsIn(m_exceptLabels->text())},
                      .reason = m_reason->text().trimmed(),
                      .onThaw = Misfire(m_onThaw->currentIndex())};
    const auto parseTime = [](const QString &text) { return viewersZone().parseTime(text); };
    Result<> read = readIfFilled(*m_from, parseTime, request.from);
    if (read)
        read = readIfFilled(*m_duration, parseDuration, request.duration);
    return read ? Result<NewFreeze>(request) : read.error();
}

} // namespace carillon
