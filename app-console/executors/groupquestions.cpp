#include "groupquestions.h"

#include "accounts/showonce.h"
#include "look/words.h"
#include "widgets/question.h"
#include "widgets/textblock.h"

#include <QRegularExpression>

namespace carillon {

void GroupQuestions::edit(const std::optional<Group> &group)
{
    auto *question =
        new Question(m_owner, group ? tr("Edit the group %1").arg(group->spec.name) : tr("New group"), tr("Save"));
    QLineEdit *name = lineEdit();
    QLineEdit *title = lineEdit();
    auto *addresses = new TextBlock(4);
    const auto shown = std::make_shared<Group>(group.value_or(Group()));
    title->setText(shown->spec.title);
    addresses->setText(shown->spec.addresses.join(u'\n'));
    if (!group)
        question->form().add("name", TR("Name"), name, TR("The name under which its executors register."));
    question->form().add("title", TR("Title"), title);
    question->form().add("addresses", TR("Addresses"), addresses,
                         TR("One a line. If there are none, runs go to the executors that register."));
    Label *theirs = question->explain({}, Tone::Doubtful);
    theirs->hide();

    question->ask([=, this] {
        static const QRegularExpression between(R"([\s,]+)");
        const GroupSpec spec{name->text().trimmed(), title->text(),
                             addresses->text().split(between, Qt::SkipEmptyParts)};
        const Callback<Group> finish = question->finisher<Group>(
            [this](const Group &saved) { m_context.navigator.report(tr("Save %1").arg(saved.spec.name), {}); });
        if (!group) {
            m_context.connection.api().createGroup(spec, question, finish);
        } else if (const Group *now = m_context.connection.group(group->id); now && now->spec != shown->spec) {
            *shown = *now;
            theirs->setText(tr("Someone else has just saved this group as follows. Saving again replaces that.") + u'\n'
                            + (QStringList(now->spec.title) + now->spec.addresses).join(u'\n'));
            theirs->show();
            question->button().setEnabled(true);
        } else {
            m_context.connection.api().updateGroup(
                group->id, {spec.title, spec.addresses, now ? now->version : shown->version}, question, finish);
        }
    });
}

void GroupQuestions::remove(const Group &group)
{
    auto *question = new Question(m_owner, tr("Delete the group %1?").arg(group.spec.name), tr("Delete"),
                                  Question::Kind::Destructive);
    Label *effect = question->explain(
        tr("Its token, its secrets and the users' roles in it go too. Past runs stay in the history."));
    question->ask([=, this] {
        m_context.connection.api().deleteGroup(group.id, question, question->finisher<Nothing>([=, this](Nothing) {
            m_context.navigator.report(tr("Delete %1").arg(group.spec.name), {});
        }));
    });
    constexpr int mostNamed = 10;
    m_context.connection.api().jobs({.filter = {group.spec.name}, .isBrief = true, .limit = mostNamed}, question,
                                    [=](const Result<Page<Job>> &jobs) {
                                        if (!jobs || jobs->items.empty())
                                            return;
                                        QStringList names;
                                        for (const Job &job : jobs->items)
                                            names.append(job.spec.name);
                                        effect->setText(tr("These jobs have to be deleted or moved first:") + u'\n'
                                                        + names.join(u'\n')
                                                        + (jobs->next.isEmpty() ? QString() : u"\n…"_s));
                                        question->button().setEnabled(false);
                                        question->adjustSize();
                                    });
}

void GroupQuestions::setToken(const Group &group)
{
    auto *question = new Question(m_owner, tr("Give %1 a new executor token").arg(group.spec.name), tr("Set token"));
    QLineEdit *token = passwordEdit();
    QCheckBox *keepsPrevious = checkBox({}, TR("Keep the present token valid until I retire it"));
    keepsPrevious->setChecked(true);
    question->form().add("token", TR("Token"), token, TR("Leave it empty to have one made."));
    question->form().add("keepPrevious", {}, keepsPrevious,
                         TR("Otherwise the group's executors get no runs until they have the new one."));
    question->ask([=, this] {
        const NewGroupToken request{token->text().isEmpty() ? std::nullopt : std::optional(token->text()),
                                    keepsPrevious->isChecked()};
        m_context.connection.api().setGroupToken(
            group.id, request, question, question->finisher<GroupToken>([=, this](const GroupToken &made) {
                m_context.navigator.report(tr("Set the token of %1").arg(group.spec.name), {});
                if (!request.token)
                    new ShowOnce(m_owner, made.token);
            }));
    });
}

void GroupQuestions::retirePreviousToken(const Group &group)
{
    auto *question = new Question(m_owner, tr("Retire the previous token of %1?").arg(group.spec.name), tr("Retire"),
                                  Question::Kind::Destructive);
    question->explain(tr("Executors that still use it get no more runs."));
    question->confirm([=, this] {
        m_context.connection.api().retirePreviousGroupToken(
            group.id, this,
            m_context.navigator.reporter<Nothing>(tr("Retire the previous token of %1").arg(group.spec.name)));
    });
}

void GroupQuestions::removeToken(const Group &group)
{
    auto *question = new Question(m_owner, tr("Remove the own token of %1?").arg(group.spec.name), tr("Remove"),
                                  Question::Kind::Destructive);
    question->explain(
        tr("The group goes back to the global executor token. Executors that use its own get no more runs."));
    question->confirm([=, this] {
        m_context.connection.api().removeGroupToken(
            group.id, this, m_context.navigator.reporter<Nothing>(tr("Remove the token of %1").arg(group.spec.name)));
    });
}

} // namespace carillon
