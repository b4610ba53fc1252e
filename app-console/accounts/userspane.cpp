#include "userspane.h"

#include "look/words.h"
#include "userquestion.h"
#include "views/batch.h"

namespace carillon {

UsersPane::UsersPane(const ViewContext &context)
    : m_context(context)
    , m_table(new Table("users", TR("Users")))
    , m_model(m_table->adopt(new ListModel<User>({})))
    , m_search(new FilterBox(
          "userSearch", TR("Name, role or group"), [] { return FilterKeys(); },
          [this](const QString &) {
              list();
              return Result<>();
          }))
    , m_create(action(this, {"newUser", TR("New user…"), Symbol::Add, QKeySequence::New},
                      [this] { new UserQuestion(this, m_context, {}); }))
    , m_edit(action(this, {"editUser", TR("Edit user…"), Symbol::Edit},
                    [this] { new UserQuestion(this, m_context, m_model.at(m_table->selectedRow())); }))
    , m_remove(terse(action(this, {"deleteUser", TR("Delete user…"), Symbol::Delete, QKeySequence::Delete},
                            [this] { askToRemove(); })))
    , m_request(
          this,
          [&connection = context.connection](const QObject *guard, const Callback<Page<User>> &done) {
              if (connection.session().rights.isAdministrator())
                  connection.api().users(guard, done);
              else
                  done(Page<User>());
          },
          [this](Page<User> page) {
              m_users = std::move(page.items);
              list();
          })
{
    setLayout(flush(
        column({padded(row({toolBar({m_create, m_edit, m_remove}), grow(m_search)}), 0.75), rule(), grow(m_table)})));
    setFocusProxy(m_table);
    m_table->setMenu({m_edit, m_remove});
    m_table->watch(m_request);
    context.connection.keepLive(m_request, std::mem_fn(&Change::isAudited));
    connect(m_search, &FilterBox::finished, m_table, &Table::enter);
    connect(m_table, &Table::activated, m_edit, &QAction::trigger);
    connect(m_table, &Table::selectionChanged, this, &UsersPane::updateActions);
    connect(&context.connection, &Connection::stateChanged, this, &UsersPane::updateActions);
    connect(&context.connection, &Connection::stateChanged, &m_request, &LiveRequest::refresh);
    connect(&context.connection, &Connection::groupsChanged, this, &UsersPane::showGroups);
    showGroups();
    inEachLanguage(this, [this] { updateActions(); });
}

void UsersPane::showGroups()
{
    const QStringList groups = m_context.connection.groupNames();
    if (std::exchange(m_groups, groups) == groups)
        return;
    ListModel<User>::Columns columns{
        {{TR("User"), 19}, [](const User &user) { return Cell(user.name); }},
        {{TR("Everywhere"), 17}, [](const User &user) {
             return user.roles.isAdministrator
                 ? Cell(StatusLook{Words::of(Role::Administrator), Symbol::Audit, Tone::Special})
                 : Cell();
         }}};
    for (const QString &group : groups) {
        columns.push_back({{fixedText(group), 13}, [group](const User &user) {
                               constexpr std::array<std::pair<Symbol, Tone>, 3> marks{{{Symbol::Ring, Tone::Muted},
                                                                                       {Symbol::Running, Tone::Good},
                                                                                       {Symbol::Edit, Tone::Accent}}};
                               const auto grant = std::ranges::find(user.roles.grants, group, &Grant::group);
                               if (grant == user.roles.grants.end())
                                   return Cell(user.roles.isAdministrator ? QString() : u"–"_s, Tone::Muted);
                               return Cell(StatusLook{Words::of(grant->role), marks.at(size_t(grant->role)).first,
                                                      marks.at(size_t(grant->role)).second});
                           }});
    }
    m_model.setColumns(std::move(columns));
}

void UsersPane::list()
{
    std::vector<User> shown;
    std::ranges::copy_if(m_users, std::back_inserter(shown), [text = m_search->text().trimmed()](const User &user) {
        return user.name.contains(text, Qt::CaseInsensitive)
            || UserQuestion::describe(user.roles).contains(text, Qt::CaseInsensitive);
    });
    m_model.setItems(std::move(shown));
}

void UsersPane::updateActions()
{
    const QString refusal = m_context.connection.refusal(Role::Administrator);
    const qsizetype selected = m_table->selectedRows().size();
    allow(m_create, refusal);
    allow(m_edit, selected == 1 ? refusal : tr("Select one user."));
    allow(m_remove, selected > 0 ? refusal : tr("Select one user."));
    m_table->setEmptyState(m_context.connection.session().rights.isAdministrator()
                               ? TR("Nothing matches this filter.")
                               : TR("Only an administrator sees the users."));
}

void UsersPane::askToRemove()
{
    QStringList names;
    std::vector<Batch::Step> steps;
    for (const User &user : m_model.at(m_table->selectedRows())) {
        names.append(user.name);
        steps.push_back(
            {tr("Delete %1").arg(user.name), [this, id = user.id](const QObject *guard, const Callback<> &done) {
                 m_context.connection.api().deleteUser(id, guard, Batch::ignoringReply<Nothing>(done));
             }});
    }
    auto *question = new Question(this, tr("Delete %n user(s)?", nullptr, int(names.size())), tr("Delete"),
                                  Question::Kind::Destructive);
    question->explain(Words::someOf(names));
    question->explain(tr("Their sign-ins and API tokens end at once."), Tone::Muted);
    question->confirm([this, steps] { new Batch(this, m_context.navigator, steps); });
}

} // namespace carillon
