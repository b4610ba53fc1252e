#include "dependencyedit.h"

#include "joblistedit.h"
#include "planwording.h"

namespace carillon {

DependencyEdit::DependencyEdit(Form &form, Connection &connection)
    : QObject(&form)
    , m_form(form)
    , m_jobs(new JobListEdit(connection, "parent", TR("Parents")))
    , m_needs(comboBoxOf<ParentsNeeded>(PlanWording::of))
    , m_on(comboBoxOf<ParentOutcome>(PlanWording::of))

{
    form.add("after.jobs", TR("Parents"), m_jobs, TR("It fires when they have ended."));
    form.add("after.on", TR("Fires"), m_on);
    form.add("after.needs", TR("Needs"), m_needs);
    form.add("after.wait", TR("Waits at most"), m_wait, TR("For the others, from when the first has ended."));

    connect(m_jobs, &JobListEdit::edited, this, &DependencyEdit::edited);
    connect(m_wait, &QLineEdit::textChanged, this, &DependencyEdit::edited);
    for (const QComboBox *box : {m_needs, m_on})
        connect(box, &QComboBox::currentIndexChanged, this, &DependencyEdit::edited);
    connect(this, &DependencyEdit::edited, this, &DependencyEdit::showWhatApplies);
}

void DependencyEdit::setDependency(const Dependency &dependency)
{
    m_jobs->setNames(dependency.jobs);
    m_needs->setCurrentIndex(int(dependency.needs));
    m_on->setCurrentIndex(int(dependency.on));
    m_wait->setText(formatDuration(dependency.wait));
    showWhatApplies();
}

Result<Dependency> DependencyEdit::dependency() const
{
    if (m_jobs->names().isEmpty())
        return Dependency();
    const Result<Duration> wait = parseDuration(m_wait->text());
    if (!wait)
        return wait.error().within("after.wait");
    return Dependency{m_jobs->names(), ParentsNeeded(m_needs->currentIndex()), ParentOutcome(m_on->currentIndex()),
                      *wait};
}

void DependencyEdit::showWhatApplies()
{
    const qsizetype count = m_jobs->names().size();
    m_form.setShown("after.on", count > 0);
    m_form.setShown("after.needs", count > 1);
    m_form.setShown("after.wait", count > 1);
}

} // namespace carillon
