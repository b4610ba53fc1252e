#include "silencequestion.h"

#include "alarmwording.h"
#include "connection/connection.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QLineEdit>

namespace carillon {

SilenceQuestion::SilenceQuestion(QWidget *parent, Connection &connection, Navigator &navigator, const Subject &subject)
    : Question(parent, tr("Silence alarms"), tr("Silence", "verb"))
{
    auto *scope = new QComboBox;
    std::vector<NewSilence> choices;
    const auto offer = [&](const NewSilence &choice, const Silence &shown) {
        choices.push_back(choice);
        scope->addItem(AlarmWording::scope(shown));
    };
    if (subject.job)
        offer({.job = subject.job}, {.jobId = subject.job, .job = subject.jobName});
    for (const QString &group : connection.groupNames(Role::Operator)) {
        offer({.group = group}, {.groupId = connection.group(group)->id, .group = group});
        if (!subject.job && group == subject.group)
            scope->setCurrentIndex(scope->count() - 1);
    }
    if (connection.session().rights.isAdministrator())
        offer({}, {});

    QLineEdit *duration = lineEdit();
    duration->setText("1h");
    QLineEdit *reason = lineEdit();
    form().add("scope", TR("Alarms of"), scope);
    form().add("duration", TR("For", "a duration"), duration, TR("Such as 30m, 4h or 2d."));
    form().add("reason", TR("Reason"), reason);
    explain(tr("They are still recorded. Trouble that outlasts the silence is told when it next shows."), Tone::Muted);
    button().setEnabled(!choices.empty());

    ask([=, this, &connection, &navigator] {
        NewSilence request = choices.at(size_t(scope->currentIndex()));
        request.reason = reason->text().trimmed();
        if (const Result<> read = assignFrom(parseDuration(duration->text()), request.duration); !read) {
            finish(read.error().within("duration"));
            return;
        }
        connection.api().silence(request, this, finisher<Silence>([&navigator](const Silence &silence) {
                                     navigator.report(tr("Silence: %1").arg(AlarmWording::scope(silence)), {});
                                 }));
    });
}

} // namespace carillon
