#include "backfillquestion.h"

#include "look/words.h"
#include "stretch.h"
#include "tables/table.h"
#include "whywording.h"
#include "widgets/typedvalues.h"

namespace carillon {

BackfillQuestion::BackfillQuestion(QWidget *parent, Connection &connection, Navigator &navigator, const Job &job)
    : Question(parent, tr("Backfill %1").arg(job.spec.fullName()), tr("Run", "verb"))
    , m_connection(connection)
    , m_job(job)
    , m_to(lineEdit(TR("Now")))
    , m_withChildren(checkBox({}, TR("Also the jobs that come after it")))
    , m_table(new Table("backfillFires", TR("The first fires")))
    , m_fires(m_table->adopt(new ListModel<PlannedFire>(
          columns(), [](const PlannedFire &fire) { return QString::number(toEpochMs(fire.due)); })))
    , m_request(this, std::bind_front(&BackfillQuestion::fetchPreview, this),
                std::bind_front(&BackfillQuestion::showPreview, this))
{
    m_from->setText(formatDay(job.spec.zone().value_or(viewersZone()).dayOf(connection.now()).addDays(-7)));
    m_concurrency->setRange(1, BackfillRequest::mostAtOnce);
    m_table->setFixedHeight(24 * gap());
    form().add("from", TR("From"), m_from, TR("A day or a time, in the job's zone."));
    form().add("to", TR("Up to and including"), m_to);
    form().add("concurrency", TR("Fires at once"), m_concurrency);
    form().add("withChildren", {}, m_withChildren);
    form().add(m_table);
    m_count = explain({});
    m_count->setObjectName("backfillCount");

    const auto preview = [this] {
        button().setEnabled(false);
        m_request.reload();
    };
    for (const QLineEdit *edit : {m_from, m_to})
        connect(edit, &QLineEdit::textChanged, this, preview);
    connect(&m_request, &LiveRequest::failed, this, [this](const Error &error) {
        m_fires.setItems({});
        m_count->setText(form().showProblem(error) ? QString() : Words::of(error));
    });
    ask([this, &navigator] {
        m_previewed.concurrency = m_concurrency->value();
        m_previewed.withChildren = m_withChildren->isChecked();
        m_connection.api().startBackfill(m_job.id, m_previewed, this,
                                         finisher<Backfill>([&navigator](const Backfill &backfill) {
                                             navigator.report(tr("Backfill %1").arg(backfill.job), {});
                                             navigator.showScreen(Screen::Planning, u"backfills"_s);
                                         }));
    });
    preview();
}

ListModel<PlannedFire>::Columns BackfillQuestion::columns() const
{
    return {{{TR("Due"), 34},
             [this](const PlannedFire &fire) { return Cell(WhyWording::time(fire.due, m_job.spec.zone())); }},
            {{TR("Parameter"), 24}, [](const PlannedFire &fire) { return Cell(fire.param); }}};
}

void BackfillQuestion::fetchPreview(const QObject *guard, const Callback<BackfillPreview> &done)
{
    const Instant now = m_connection.now();
    const auto parse = [&](const QString &text) {
        return Stretch::parse(text, m_job.spec.zone().value_or(viewersZone()), now);
    };
    Stretch first{now, now};
    Stretch last{now, now};
    const Result<> start = readIfFilled(*m_from, parse, first);
    if (const Result<> read = start ? readIfFilled(*m_to, parse, last) : start; !read) {
        done(read.error());
        return;
    }
    // So that what runs is what was shown, however long the question stays open.
    m_previewed = {first.from, std::min(last.to, now)};
    m_connection.api().previewBackfill(m_job.id, m_previewed, guard, done);
}

void BackfillQuestion::showPreview(const BackfillPreview &preview)
{
    form().clearProblem();
    m_fires.setItems(preview.fires);
    m_count->setText(tr("%Ln fire(s), the last for %1", nullptr, int(preview.count))
                         .arg(WhyWording::time(preview.last, m_job.spec.zone())));
    button().setEnabled(true);
}

} // namespace carillon
