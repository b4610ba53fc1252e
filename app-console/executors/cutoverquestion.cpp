#include "cutoverquestion.h"

#include "look/words.h"
#include "widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QPushButton>

namespace carillon {

CutOverQuestion::CutOverQuestion(QWidget *parent, const ViewContext &context, const QString &group)
    : Question(parent, tr("Cut over from XXL-JOB"), tr("Cut over"), Kind::Destructive)
    , m_connection(context.connection)
    , m_direction(comboBox({TR("From XXL-JOB to Carillon"), TR("Back to XXL-JOB")}))
    , m_group(comboBox({TR("All groups")}))
    , m_from(new QDateTimeEdit(toLocalTime(std::chrono::floor<std::chrono::seconds>(m_connection.now()))))
    , m_force(checkBox({}, TR("Go ahead despite the groups named below")))
{
    m_group->addItems(m_connection.groupNames());
    m_group->setCurrentIndex(int(m_connection.groupNames().indexOf(group)) + 1);
    m_from->setDisplayFormat("yyyy-MM-dd HH:mm:ss");
    m_from->setCalendarPopup(true);
    form().add("direction", TR("Direction"), m_direction);
    form().add("group", TR("Group"), m_group);
    form().add("from", TR("From"), m_from, TR("Stop the jobs in XXL-JOB first, and import once more."));
    form().add("force", {}, m_force);
    m_effect = explain({});
    m_effect->setObjectName("cutOverEffect");

    for (const QComboBox *box : {m_direction, m_group})
        connect(box, &QComboBox::currentIndexChanged, this, &CutOverQuestion::preview);
    form().setShown("force", false);
    connect(m_from, &QDateTimeEdit::dateTimeChanged, this, &CutOverQuestion::preview);
    ask([this, &navigator = context.navigator] {
        m_connection.api().cutOver(request(), this, finisher<CutOverReport>([&navigator](const CutOverReport &report) {
                                       navigator.report(tr("Cut over %Ln job(s)", nullptr, report.jobs), {});
                                   }));
    });
    preview();
}

CutOver CutOverQuestion::request() const
{
    CutOver request{.isUndo = m_direction->currentIndex() == 1, .force = m_force->isChecked()};
    if (m_group->currentIndex() > 0)
        request.group = m_group->currentText();
    if (!request.isUndo)
        request.from = toInstant(m_from->dateTime());
    return request;
}

void CutOverQuestion::preview()
{
    form().setShown("from", !request().isUndo);
    button().setEnabled(false);
    m_previewing = std::make_unique<QObject>();
    m_connection.api().previewCutOver(request(), m_previewing.get(), [this](const Result<CutOverReport> &report) {
        m_effect->setText(report ? describe(*report) : Words::of(report.error()));
        button().setEnabled(report && report->jobs > 0);
        form().setShown("force", report && !(report->groupsStillFiring + report->groupsWithoutExecutor).isEmpty());
        adjustSize();
    });
}

QString CutOverQuestion::describe(const CutOverReport &report) const
{
    if (request().isUndo)
        return tr("%Ln imported job(s) will be stopped.", nullptr, report.jobs);
    QStringList lines{tr("%Ln imported job(s) will be started.", nullptr, report.jobs)};
    if (report.firesToMakeUp > 0)
        lines.append(
            tr("%Ln due time(s) will be made up.", nullptr, int(std::min<qint64>(report.firesToMakeUp, INT_MAX))));
    if (!report.groupsStillFiring.isEmpty())
        lines << tr("Still on in XXL-JOB at the last import:") << Words::someOf(report.groupsStillFiring);
    if (!report.groupsWithoutExecutor.isEmpty())
        lines << tr("No executor takes the runs of:") << Words::someOf(report.groupsWithoutExecutor);
    return lines.join(u'\n');
}

} // namespace carillon
