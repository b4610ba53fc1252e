#include "userquestion.h"

#include "look/words.h"

namespace carillon {

UserQuestion::UserQuestion(QWidget *parent, const ViewContext &context, const std::optional<User> &user)
    : Question(parent, user ? tr("Edit the user %1").arg(user->name) : tr("New user"), tr("Save"))
    , m_context(context)
    , m_user(user)
    , m_isAdministrator(checkBox({}, TR("Administrator of everything")))
{
    const UserRoles present = user ? user->roles : UserRoles();
    auto *grants = new Form;
    QStringList groups = context.connection.groupNames();
    for (const Grant &grant : present.grants)
        groups.append(grant.group);
    groups.removeDuplicates();
    for (const QString &group : std::as_const(groups)) {
        QComboBox *role =
            comboBox({TR("No access"), TR("Viewer: sees jobs, runs and logs"),
                      TR("Operator: also runs, starts, stops and kills"), TR("Editor: also edits jobs and secrets")});
        const auto grant = std::ranges::find(present.grants, group, &Grant::group);
        role->setCurrentIndex(grant == present.grants.end() ? 0 : int(grant->role) + 1);
        grants->add("role:" + group, fixedText(withoutMnemonics(group)), role);
        m_roles.insert(group, role);
    }
    QScrollArea *area = scrolling(grants);
    area->setMinimumSize(grants->sizeHint().width() + 2 * gap(), std::min(grants->sizeHint().height(), 30 * gap()));
    m_isAdministrator->setChecked(present.isAdministrator);
    area->setDisabled(present.isAdministrator);
    connect(m_isAdministrator, &QCheckBox::toggled, area, &QWidget::setDisabled);

    if (!user)
        form().add("name", TR("Name"), m_name);
    form().add("password", TR("Password"), m_password,
               user ? TR("Leave it empty to keep it. A new one ends the user's sign-ins.")
                    : TR("Leave it empty for a user who acts only through API tokens."));
    form().add("administrator", {}, m_isAdministrator);
    form().add("grants", TR("Roles"), area);
    ask([this] { save(); });
}

UserRoles UserQuestion::roles() const
{
    UserRoles chosen{m_isAdministrator->isChecked()};
    for (const auto &[group, box] : m_roles.asKeyValueRange()) {
        if (box->currentIndex() > 0 && !chosen.isAdministrator)
            chosen.grants.push_back({group, Role(box->currentIndex() - 1)});
    }
    return chosen;
}

QString UserQuestion::describe(const UserRoles &roles)
{
    QStringList parts;
    for (const Grant &grant : roles.grants)
        parts.append(tr("%1: %2").arg(grant.group, Words::of(grant.role)));
    return roles.isAdministrator ? Words::of(Role::Administrator)
        : parts.isEmpty()        ? tr("No access")
                                 : parts.join(", ");
}

void UserQuestion::save()
{
    const std::optional<QString> password =
        m_password->text().isEmpty() ? std::nullopt : std::optional(m_password->text());
    const auto done = [this](const Result<User> &saved) {
        if (!saved && saved.error().code == ErrorCode::Conflict && saved.error().subject == "version") {
            showTheirChange();
            return;
        }
        finish(saved ? Result<>() : saved.error());
        if (saved)
            m_context.navigator.report(tr("Save %1").arg(saved->name), {});
    };
    if (m_user)
        m_context.connection.api().updateUser(m_user->id, {roles(), m_user->version, password}, this, done);
    else
        m_context.connection.api().createUser({m_name->text().trimmed(), roles(), password}, this, done);
}

void UserQuestion::showTheirChange()
{
    m_context.connection.api().users(this, [this](const Result<Page<User>> &users) {
        if (!users) {
            finish(users.error());
            return;
        }
        if (const auto fresh = std::ranges::find(users->items, m_user->id, &User::id); fresh != users->items.end())
            m_user = *fresh;
        explain(tr("Someone else has just saved this user as follows. Saving again replaces that.") + u'\n'
                    + describe(m_user->roles),
                Tone::Doubtful);
        button().setEnabled(true);
    });
}

} // namespace carillon
