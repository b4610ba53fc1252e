#include "crontabquestion.h"

#include "crontab.h"
#include "jobrules.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QLineEdit>

namespace carillon {

CrontabQuestion::CrontabQuestion(QWidget *parent, const QString &path, const QStringList &groups,
                                 const std::function<void(const JobFile::Reader &)> &chosen)
    : Question(parent, tr("Import a crontab"), tr("Preview"))
{
    QComboBox *group = comboBox({});
    group->setEditable(true);
    group->addItems(groups);
    QLineEdit *zone = lineEdit();
    const Result<TimeZone> ownZone = TimeZone::system();
    zone->setText(ownZone ? ownZone->name() : QString());
    QComboBox *kind = comboBox(
        {TR("As the file shows"), TR("A user's crontab"), TR("The system's, with a user before each command")});
    form().add("group", TR("Group"), group);
    form().add("zone", TR("Time zone"), zone, TR("That of the machine on which cron runs."));
    form().add("kind", TR("Kind"), kind);

    ask([=, this] {
        Crontab::Options options{group->currentText().trimmed()};
        if (kind->currentIndex() > 0)
            options.kind = Crontab::Kind(kind->currentIndex() - 1);
        if (const Result<> valid = checkGroupName(options.group); !valid) {
            finish(valid.error().within("group"));
        } else if (const Result<> zoned = assignFrom(TimeZone::named(zone->text().trimmed()), options.zone); !zoned) {
            finish(zoned.error().within("zone"));
        } else {
            accept();
            chosen([path, options]() -> Result<JobFile> {
                const Result<Crontab> crontab = Crontab::read(path, options);
                return crontab ? Result<JobFile>(JobFile{{}, std::make_shared<JobSet>(crontab->jobs), crontab->remarks})
                               : crontab.error();
            });
        }
    });
}

} // namespace carillon
