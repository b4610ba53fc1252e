#include "cleanupquestion.h"

#include "look/words.h"

#include <QDateTime>

namespace carillon {

namespace {

constexpr std::array monthsKept{1, 3, 6, 12};
constexpr std::array runsKept{1000, 10'000, 30'000, 100'000, 0};

} // namespace

CleanUpQuestion::CleanUpQuestion(QWidget *parent, const ViewContext &context, const std::optional<Run> &example)
    : Question(parent, tr("Clean up the history"), tr("Remove"), Kind::Destructive)
    , m_connection(context.connection)
    , m_scope(comboBox({TR("All jobs")}))
    , m_rule(comboBox({}))
{
    if (example) {
        m_scope->addItem(tr("The job %1").arg(example->jobName));
        m_scopes.push_back({.job = example->job});
    }
    for (const QString &group : m_connection.groupNames()) {
        m_scope->addItem(tr("The group %1").arg(group));
        m_scopes.push_back({.group = group});
    }
    for (const int months : monthsKept)
        m_rule->addItem(tr("Runs older than %n month(s)", nullptr, months));
    for (const int runs : runsKept)
        m_rule->addItem(runs > 0 ? tr("All but the newest %1").arg(Words::number(runs)) : tr("All runs"));
    form().add("scope", TR("Of"), m_scope);
    form().add("rule", TR("Remove"), m_rule,
               TR("Open fires and the overview's totals stay. Logs stay on the executors."));
    m_count = explain({});
    m_count->setObjectName("cleanUpCount");
    for (const QComboBox *box : {m_scope, m_rule})
        connect(box, &QComboBox::currentIndexChanged, this, &CleanUpQuestion::count);

    ask([this, &navigator = context.navigator] {
        form().setEnabled(false);
        m_count->setText(tr("Removing…"));
        m_connection.api().cleanUp(m_counted, this, [this, &navigator](const Result<CleanUpTally> &tally) {
            form().setEnabled(true);
            finish(tally ? Result<>() : tally.error());
            if (tally)
                navigator.report(tr("Remove %Ln run(s)", nullptr, int(tally->runs)), {});
        });
    });
    connect(this, &QDialog::finished, &m_connection, &Connection::refreshAll);
    count();
}

void CleanUpQuestion::count()
{
    m_counted = m_scopes[m_scope->currentIndex()];
    if (const size_t rule = m_rule->currentIndex(); rule < monthsKept.size())
        m_counted.before = toInstant(toLocalTime(m_connection.now()).addMonths(-monthsKept[rule]));
    else
        m_counted.keep = runsKept[rule - monthsKept.size()];

    button().setEnabled(false);
    m_count->setText(tr("Counting…"));
    m_counting = std::make_unique<QObject>();
    m_connection.api().countCleanUp(m_counted, m_counting.get(), [this](const Result<CleanUpTally> &tally) {
        m_count->setText(tally ? tr("%Ln run(s) will be removed for good.", nullptr, int(tally->runs))
                               : Words::of(tally.error()));
        button().setEnabled(tally && tally->runs > 0);
    });
}

} // namespace carillon
