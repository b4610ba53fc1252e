#include "whyquestion.h"

#include "look/words.h"
#include "stretch.h"
#include "whywording.h"
#include "widgets/typedvalues.h"

namespace carillon {

WhyQuestion::WhyQuestion(QWidget *parent, Connection &connection, const Job &job)
    : Question(parent, tr("What became of %1?").arg(job.spec.fullName()), tr("Close"))
    , m_connection(connection)
    , m_job(job)
    , m_time(lineEdit(TR("The latest; or such as yesterday, 02:30 or 2030-03-14")))
    , m_request(this, std::bind_front(&WhyQuestion::fetch, this), std::bind_front(&WhyQuestion::showAnswer, this))
{
    form().add("time", TR("Due time"), m_time, TR("In the job's zone."));
    m_answer = explain({});
    m_answer->setObjectName("explanation");
    m_answer->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_answer->setAlignment(Qt::AlignTop);
    connect(&m_request, &LiveRequest::failed, this, [this](const Error &error) {
        m_answer->setTone(Tone::Muted);
        m_answer->setText(Words::of(error));
    });
    connect(m_time, &QLineEdit::textChanged, &m_request, &LiveRequest::reload);
    tell();
    connection.keepLive(m_request, touchesJobsOrRuns);
    m_time->setFocus();
}

void WhyQuestion::fetch(const QObject *guard, const Callback<Explanation> &done) const
{
    const auto parse = [this](const QString &text) {
        return Stretch::parse(text, m_job.spec.zone().value_or(viewersZone()), m_connection.now());
    };
    std::optional<Stretch> stretch;
    if (const Result<> read = readIfFilled(*m_time, parse, stretch); !read)
        done(Error::invalid(read.error().detail));
    else
        m_connection.api().why(m_job.id, stretch ? WhyQuery{stretch->from, stretch->to} : WhyQuery(), guard, done);
}

void WhyQuestion::showAnswer(const Explanation &explanation)
{
    m_answer->setTone(Tone::Plain);
    m_answer->setText(WhyWording::of(explanation));
}

} // namespace carillon
