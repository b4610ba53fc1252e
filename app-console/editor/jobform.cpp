#include "jobform.h"

#include "alarmrulesedit.h"
#include "dependencyedit.h"
#include "environmentedit.h"
#include "joblistedit.h"
#include "look/words.h"
#include "scheduleedit.h"
#include "widgets/textblock.h"
#include "widgets/typedvalues.h"

#include <QRegularExpression>

namespace carillon {

namespace {

constexpr int handlerKind = enumNames<Language>.size();

QWidget *section(const Text &title, Form *form)
{
    return card(padded(column({heading(title, 1.1), form}), 1.5));
}

template<class T>
Result<> readField(Result<T> value, T &target, const QString &key)
{
    const Result<> read = assignFrom(std::move(value), target);
    return read ? read : read.error().within(key);
}

} // namespace

JobForm::JobForm(Connection &connection)
    : m_connection(connection)
    , m_schedule(new ScheduleEdit(*m_timing, connection))
    , m_misfire(comboBoxOf<Misfire>(Words::of))
    , m_taskKind(comboBoxOf<Language>(Words::of))
    , m_param(new TextBlock(3))
    , m_paramTemplate(checkBox({}, TR("Fill in placeholders")))
    , m_environment(new EnvironmentEdit)
    , m_route(comboBoxOf<Route>(Words::of))
    , m_overlap(comboBoxOf<Overlap>(Words::of))
    , m_timeout(lineEdit(TR("None; or such as 10m")))
    , m_retryUnconfirmed(checkBox({}, TR("Also if it may have run after all")))
    , m_after(new DependencyEdit(*m_flow, connection))
    , m_children(new JobListEdit(connection, "child", TR("Children")))
    , m_alarms(new AlarmRulesEdit(*m_watching, connection))
    , m_retention(lineEdit(TR("As the admin is set; or such as 90d")))
{
    addGeneralFields();
    m_timing->add("misfire", TR("When late"), m_misfire,
                  [this] { return Words::explain(Misfire(m_misfire->currentIndex())); });
    m_timing->add("grace", TR("Grace"), m_grace, TR("Up to this late, a fire simply runs."));
    addTaskFields();
    addRunningFields();
    m_flow->add("children", TR("Children"), m_children, TR("They fire when this job has succeeded."));
    m_watching->add("retention", TR("Keep runs"), m_retention);

    QBoxLayout *left = column({section(TR("General"), m_general), section(TR("Task"), m_task),
                               section(TR("Routing and retries"), m_running), section(TR("Flow"), m_flow), grow()});
    setLayout(padded(row(
        {grow(left),
         grow(column({section(TR("Schedule"), m_timing), section(TR("Alarms and history"), m_watching), grow()}))})));
    setFocusProxy(m_name);
    const auto lineUp = [this] {
        for (Form *form : {m_general, m_task, m_running, m_flow})
            form->setLabelWidth(std::max(
                {m_general->labelWidth(), m_task->labelWidth(), m_running->labelWidth(), m_flow->labelWidth()}));
    };
    lineUp();
    // Once the labels have had the event too.
    onEvent(this, QEvent::LanguageChange, [this, lineUp] { QTimer::singleShot(0, this, lineUp); });

    for (const QLineEdit *edit : {m_name, m_title, m_owner, m_emails, m_labels, m_grace, m_handler, m_workdir,
                                  m_timeout, m_backoff, m_retention})
        connect(edit, &QLineEdit::textChanged, this, &JobForm::edited);
    for (const QComboBox *box : {m_group, m_misfire, m_taskKind, m_route, m_overlap})
        connect(box, &QComboBox::currentTextChanged, this, &JobForm::edited);
    for (const QSpinBox *box : {m_concurrency, m_retries})
        connect(box, &QSpinBox::valueChanged, this, &JobForm::edited);
    connect(m_param, &QPlainTextEdit::textChanged, this, &JobForm::edited);
    connect(m_environment, &QTableWidget::cellChanged, this, &JobForm::edited);
    for (const QCheckBox *box : {m_paramTemplate, m_retryUnconfirmed})
        connect(box, &QCheckBox::toggled, this, &JobForm::edited);
    connect(m_after, &DependencyEdit::edited, this, &JobForm::edited);
    connect(m_schedule, &ScheduleEdit::edited, this, &JobForm::edited);
    connect(m_children, &JobListEdit::edited, this, &JobForm::edited);
    connect(m_alarms, &AlarmRulesEdit::edited, this, &JobForm::edited);
    connect(this, &JobForm::edited, this, &JobForm::showWhatApplies);
    connect(m_taskKind, &QComboBox::currentIndexChanged, this, &JobForm::languageChanged);
    connect(m_group, &QComboBox::currentTextChanged, this, &JobForm::offerGroupsAndHandlers);
    connect(&connection, &Connection::groupsChanged, this, &JobForm::offerGroupsAndHandlers);
    offerGroupsAndHandlers();
}

void JobForm::addGeneralFields()
{
    m_group->setEditable(true);
    m_group->setInsertPolicy(QComboBox::NoInsert);
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_general->add("name", TR("Name"), m_name);
    m_general->add("group", TR("Group"), m_group, [this] {
        const QString name = m_group->currentText().trimmed();
        return name.isEmpty() || m_connection.group(name) ? QString() : tr("Saving creates this group.");
    });
    m_general->add("title", TR("Title"), m_title);
    m_general->add("owner", TR("Owner"), m_owner);
    m_general->add("emails", TR("E-mails"), m_emails);
    m_general->add("labels", TR("Labels"), m_labels);
}

void JobForm::addTaskFields()
{
    m_taskKind->addItem({});
    inEachLanguage(this, [this] { m_taskKind->setItemText(handlerKind, tr("A handler of the executor")); });
    auto *completer = new QCompleter(&m_handlers, m_handler);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    m_handler->setCompleter(completer);
    m_task->add("task", TR("Runs", "what a job runs"), m_taskKind,
                [this] { return language() ? tr("Write the script in the Script tab.") : QString(); });
    m_task->add("handler", TR("Handler"), m_handler);
    m_task->add("param", TR("Parameter"), m_param);
    m_task->add("paramTemplate", {}, m_paramTemplate, [this] {
        return m_paramTemplate->isChecked()
            ? tr("Such as {{due-1d:yyyy-MM-dd}} for the day before, or {{result}} from a parent.")
            : QString();
    });
    m_task->add("env", TR("Variables"), m_environment);
    m_task->add("workdir", TR("Folder"), m_workdir, TR("Only Carillon executors take variables and a folder."));
}

void JobForm::addRunningFields()
{
    m_concurrency->setRange(0, 10'000);
    m_retries->setRange(0, 100);
    inEachLanguage(this, [this] { m_concurrency->setSpecialValueText(tr("No limit")); });
    m_running->add("route", TR("Route"), m_route, [this] { return Words::explain(Route(m_route->currentIndex())); });
    m_running->add("overlap", TR("When busy"), m_overlap,
                   [this] { return Words::explain(Overlap(m_overlap->currentIndex())); });
    m_running->add("concurrency", TR("Fires at once"), m_concurrency);
    m_running->add("timeout", TR("Timeout"), m_timeout);
    m_running->add("retries", TR("Retries"), m_retries);
    m_running->add("backoff", TR("Pause"), m_backoff, TR("Before the first retry. It doubles for each further one."));
    m_running->add("retryUnconfirmed", {}, m_retryUnconfirmed);
}

void JobForm::offerGroupsAndHandlers()
{
    const QString typed = m_group->currentText();
    const QStringList groups = m_connection.groupNames(Role::Editor);
    if (std::exchange(m_offeredGroups, groups) != groups) {
        const QSignalBlocker quiet(m_group);

        m_group->clear();
        m_group->addItems(groups);
        m_group->setCurrentText(typed);
    }
    QStringList handlers;
    if (const Group *group = m_connection.group(typed)) {
        for (const ExecutorStatus &executor : group->executors)
            handlers += executor.details.value_or(ExecutorDetails()).handlers;
    }
    handlers.removeDuplicates();
    if (handlers != m_handlers.stringList())
        m_handlers.setStringList(handlers);
}

void JobForm::showWhatApplies()
{
    m_task->setShown("handler", !language());
    for (const QString &key : {u"misfire"_s, u"grace"_s})
        m_timing->setShown(key, !m_schedule->isManual());
    for (const QString &key : {u"backoff"_s, u"retryUnconfirmed"_s})
        m_running->setShown(key, m_retries->value() > 0);
    m_general->updateHints();
    m_schedule->setJobName(m_group->currentText().trimmed() + u'/' + m_name->text().trimmed());
}

void JobForm::setSpec(const JobSpec &spec)
{
    const QSignalBlocker quiet(this);
    m_name->setText(spec.name);
    m_group->setCurrentText(spec.group);
    m_title->setText(spec.title);
    m_owner->setText(spec.owner);
    m_emails->setText(spec.emails.join(", "));
    m_labels->setText(spec.labels.join(", "));
    m_schedule->setSchedule(spec.schedule, spec.window);
    m_misfire->setCurrentIndex(int(spec.misfire));
    m_grace->setText(formatDuration(spec.grace));
    m_taskKind->setCurrentIndex(spec.script ? int(spec.script->language) : handlerKind);
    m_handler->setText(spec.handler);
    m_param->setText(spec.param);
    m_paramTemplate->setChecked(spec.paramTemplate);
    m_environment->setVariables(spec.env);
    m_workdir->setText(spec.workdir);
    m_route->setCurrentIndex(int(spec.route));
    m_overlap->setCurrentIndex(int(spec.overlap));
    m_concurrency->setValue(spec.concurrency);
    m_timeout->setText(optionalDurationText(spec.timeout));
    m_retries->setValue(spec.retries);
    m_backoff->setText(formatDuration(spec.backoff));
    m_retryUnconfirmed->setChecked(spec.retryUnconfirmed);
    m_after->setDependency(spec.after);
    m_children->setNames(spec.children);
    m_alarms->setRules(spec.alarms);
    m_retention->setText(optionalDurationText(spec.retention.value_or(0ms)));
    showWhatApplies();
}

Result<> JobForm::read(JobSpec &spec) const
{
    // A space at the end of a name is a slip, unless the job already has it.
    const auto readName = [](const QLineEdit *edit) {
        return edit->isModified() ? edit->text().trimmed() : edit->text();
    };
    spec.name = readName(m_name);
    spec.group = m_group->currentText().trimmed();
    spec.title = m_title->text();
    spec.owner = m_owner->text();
    spec.emails = wordsIn(m_emails->text());
    spec.labels = wordsIn(m_labels->text());
    spec.misfire = Misfire(m_misfire->currentIndex());
    spec.handler = language() ? QString() : readName(m_handler);
    spec.param = m_param->text();
    spec.paramTemplate = m_paramTemplate->isChecked();
    spec.workdir = readName(m_workdir);
    spec.route = Route(m_route->currentIndex());
    spec.overlap = Overlap(m_overlap->currentIndex());
    spec.concurrency = m_concurrency->value();
    spec.retries = m_retries->value();
    spec.retryUnconfirmed = m_retryUnconfirmed->isChecked();
    spec.children = m_children->names();
    spec.retention.reset();

    const Result<> hasTask = language() || !spec.handler.isEmpty()
        ? Result<>()
        : Error{ErrorCode::Invalid, "handler", Problem::tr("must not be empty")};
    for (const Result<> &field :
         {assignFrom(m_schedule->schedule(), spec.schedule), assignFrom(m_schedule->window(), spec.window),
          assignFrom(m_after->dependency(), spec.after), readField(parseDuration(m_grace->text()), spec.grace, "grace"),
          readField(m_environment->variables(), spec.env, "env"),
          readField(optionalDurationIn(*m_timeout), spec.timeout, "timeout"),
          readField(parseDuration(m_backoff->text()), spec.backoff, "backoff"),
          assignFrom(m_alarms->rules(), spec.alarms), readIfFilled(*m_retention, parseDuration, spec.retention),
          hasTask}) {
        if (!field)
            return field;
    }
    return {};
}

std::optional<Language> JobForm::language() const
{
    return m_taskKind->currentIndex() == handlerKind ? std::nullopt
                                                     : std::optional(Language(m_taskKind->currentIndex()));
}

QWidget *JobForm::showProblem(const Error &error)
{
    for (Form *form : {m_general, m_timing, m_task, m_running, m_flow, m_watching}) {
        if (QWidget *field = form->showProblem(error); field && field->isVisibleTo(this))
            return field;
    }
    return nullptr;
}

bool JobForm::hasOpenCell() const
{
    return m_environment->isPersistentEditorOpen(m_environment->currentItem());
}

void JobForm::setStored(const Job &job)
{
    m_schedule->setStored(job);
}

void JobForm::clearProblem()
{
    for (Form *form : {m_general, m_timing, m_task, m_running, m_flow, m_watching})
        form->clearProblem();
}

} // namespace carillon
