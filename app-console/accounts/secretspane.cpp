#include "secretspane.h"

#include "executors/groupbox.h"
#include "look/words.h"
#include "widgets/question.h"
#include "widgets/textblock.h"

namespace carillon {

SecretsPane::SecretsPane(const ViewContext &context)
    : m_context(context)
    , m_group(new GroupBox("secretsGroup", context.connection, Role::Editor))
    , m_table(new Table("secrets", TR("Secrets")))
    , m_model(m_table->adopt(new ListModel<SecretInfo>(
          {{{TR("Variable"), 40}, [](const SecretInfo &secret) { return Cell(StatusLook{secret.name, Symbol::Key}); }},
           {{TR("Value"), 20}, [](const SecretInfo &) { return Cell(u"••••••••"_s, Tone::Muted); }},
           {{TR("Saved"), 40},
            [this](const SecretInfo &secret) {
                return Cell(Words::time(secret.savedAt, m_context.connection.now()));
            }}},
          std::mem_fn(&SecretInfo::name))))
    , m_request(
          this,
          [this](const QObject *guard, const Callback<Page<SecretInfo>> &done) {
              if (const Group *group = m_context.connection.group(m_group->group()))
                  m_context.connection.api().secrets(group->id, guard, done);
              else
                  done(Page<SecretInfo>());
          },
          [this](Page<SecretInfo> page) { m_model.setItems(std::move(page.items)); })
{
    QAction *create =
        action(this, {"newSecret", TR("New secret…"), Symbol::Add, QKeySequence::New}, [this] { askForValue({}); });
    QAction *change = action(this, {"changeSecret", TR("Change value…"), Symbol::Edit},
                             [this] { askForValue(m_model.at(m_table->selectedRow()).name); });
    QAction *remove = terse(action(this, {"deleteSecret", TR("Delete secret…"), Symbol::Delete, QKeySequence::Delete},
                                   [this] { askToRemove(); }));
    setLayout(flush(
        column({padded(row({m_group, toolBar({create, change, remove}), grow()}), 0.75), rule(), grow(m_table)})));
    setFocusProxy(m_table);
    m_table->view().setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setMenu({change, remove});
    m_table->watch(m_request);
    context.connection.keepLive(m_request, [](const Change &news) { return !news.groups.isEmpty(); });

    const auto updateActions = [this, create, change, remove] {
        const Group *group = m_context.connection.group(m_group->group());
        const Text needsToken =
            TR("Secrets need a group with an executor token of its own, which an administrator sets under Executors.");
        const QString refusal = !group ? m_context.connection.refusal(Role::Editor)
                                       : m_context.connection.refusal(Role::Editor, group->spec.name);
        allow(create, refusal.isEmpty() && !(group && group->hasOwnToken) ? needsToken() : refusal);
        for (QAction *each : {change, remove})
            allow(each, m_table->selectedRow() >= 0 ? refusal : tr("Select a secret."));
        m_table->setEmptyState(
            group && group->hasOwnToken
                ? TR("This group has no secrets. Its scripts would get them as variables, masked in logs.")
                : needsToken,
            create);
    };
    connect(m_group, &GroupBox::groupChanged, this, [this] {
        m_model.setItems({});
        m_request.reload();
    });
    connect(m_table, &Table::activated, change, &QAction::trigger);
    connect(m_table, &Table::selectionChanged, this, updateActions);
    connect(&context.connection, &Connection::stateChanged, this, updateActions);
    connect(&context.connection, &Connection::groupsChanged, this, updateActions);
    inEachLanguage(this, updateActions);
}

void SecretsPane::askForValue(const QString &name)
{
    const Group group = *m_context.connection.group(m_group->group());
    auto *question = new Question(this, tr("Set a secret of %1").arg(group.spec.name), tr("Save"));
    QLineEdit *variable = lineEdit();
    variable->setText(name);
    variable->setEnabled(name.isEmpty());
    QLineEdit *value = passwordEdit();
    value->setMaxLength(INT_MAX);
    question->form().add("name", TR("Variable"), variable);
    question->form().add("value", TR("Value"), value, TR("It cannot be read back. Several lines can be pasted."));
    question->ask([=, this] {
        const NewSecret secret{variable->text().trimmed(), value->text()};
        if (name.isEmpty() && std::ranges::contains(m_model.items(), secret.name, &SecretInfo::name)) {
            question->finish(
                Error{ErrorCode::Conflict, "name", tr("the group already has this secret; change its value instead")});
            return;
        }
        m_context.connection.api().setSecret(group.id, secret, question,
                                             question->finisher<Nothing>([this, saved = secret.name](Nothing) {
                                                 m_context.navigator.report(tr("Save %1").arg(saved), {});
                                             }));
    });
}

void SecretsPane::askToRemove()
{
    const Group group = *m_context.connection.group(m_group->group());
    const QString name = m_model.at(m_table->selectedRow()).name;
    auto *question = new Question(this, tr("Delete the secret %1 of %2?").arg(name, group.spec.name), tr("Delete"),
                                  Question::Kind::Destructive);
    question->explain(tr("The group's scripts no longer get this variable."));
    question->confirm([this, id = group.id, name] {
        m_context.connection.api().deleteSecret(id, name, this,
                                                m_context.navigator.reporter<Nothing>(tr("Delete %1").arg(name)));
    });
}

} // namespace carillon
