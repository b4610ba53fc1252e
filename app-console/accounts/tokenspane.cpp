#include "tokenspane.h"

#include "look/words.h"
#include "showonce.h"
#include "views/batch.h"
#include "widgets/ticklist.h"

namespace carillon {

TokensPane::TokensPane(const ViewContext &context)
    : m_context(context)
    , m_table(new Table("tokens", TR("Tokens")))
    , m_model(m_table->adopt(new ListModel<Token>(columns())))
    , m_request(this, std::bind_front(&ApiClient::tokens, &context.connection.api()),
                [this](Page<Token> page) { m_model.setItems(std::move(page.items)); })
{
    QAction *create =
        action(this, {"newApiToken", TR("New token…"), Symbol::Add, QKeySequence::New}, [this] { askToCreate(); });
    QAction *revoke =
        action(this, {"revokeToken", TR("Revoke…"), Symbol::Delete, QKeySequence::Delete}, [this] { askToRevoke(); });
    setLayout(flush(column({padded(row({toolBar({create, revoke}), grow()}), 0.75), rule(), grow(m_table)})));
    setFocusProxy(m_table);
    m_table->setMenu({revoke});
    m_table->setEmptyState(TR("No tokens yet."), create);
    m_table->watch(m_request);
    context.connection.keepLive(m_request, std::mem_fn(&Change::isAudited));

    const auto updateActions = [this, create, revoke] {
        const QString refusal = m_context.connection.refusal();
        allow(create, refusal);
        allow(revoke, m_table->selectedRow() >= 0 ? refusal : tr("Select a token."));
    };
    connect(m_table, &Table::selectionChanged, this, updateActions);
    connect(&context.connection, &Connection::stateChanged, this, updateActions);
    inEachLanguage(this, updateActions);
}

QString TokensPane::nameOfToken(const Token &token)
{
    return token.isSignIn ? tr("Sign-in from %1").arg(token.createdFrom) : token.name;
}

ListModel<Token>::Columns TokensPane::columns() const
{
    const auto time = [this](const std::optional<Instant> &instant, const QString &never = {}) {
        return instant ? Cell(Words::time(instant, m_context.connection.now())) : Cell(never, Tone::Muted);
    };
    return {
        {{TR("Name"), 28},
         [](const Token &token) {
             return Cell(StatusLook{nameOfToken(token), token.isSignIn ? Symbol::Users : Symbol::Key});
         }},
        {{TR("User"), 14}, [](const Token &token) { return Cell(token.user); }},
        {{TR("At most"), 16},
         [](const Token &token) {
             return token.scope.role == Role::Administrator ? Cell(tr("As the user"), Tone::Muted)
                                                            : Cell(Words::of(token.scope.role));
         }},
        {{TR("Groups"), 22},
         [](const Token &token) {
             return token.scope.groups.isEmpty() ? Cell(tr("As the user"), Tone::Muted)
                                                 : Cell(token.scope.groups.join(", "));
         }},
        {{TR("Created"), 19}, [time](const Token &token) { return time(token.createdAt); }},
        {{TR("Expires"), 19}, [time](const Token &token) { return time(token.expiresAt, tr("Never", "expires")); }},
        {{TR("Last used"), 19}, [time](const Token &token) { return time(token.lastUsedAt, tr("Never", "used")); }}};
}

void TokensPane::askToCreate()
{
    auto *question = new Question(this, tr("New API token"), tr("Create"));
    QLineEdit *name = lineEdit(TR("What it is for"));
    QLineEdit *user = lineEdit(fixedText(m_context.connection.session().user));
    user->setEnabled(m_context.connection.session().rights.isAdministrator());
    QComboBox *role = comboBoxOf<Role>(Words::of);
    auto *groups = new TickList(m_context.connection.groupNames(), 14 * gap());
    QLineEdit *lifetime = lineEdit();
    lifetime->setText(formatDuration(NewToken().lifetime));
    question->form().add("name", TR("Name"), name);
    question->form().add("user", TR("User"), user);
    question->form().add("role", TR("At most"), role, TR("It never allows more than its user's roles do."));
    question->form().add("groups", TR("Groups"), groups, TR("With none ticked, all of the user's."));
    question->form().add("lifetime", TR("Lifetime"), lifetime, TR("Such as 90d; 0 for ever."));

    question->ask([=, this] {
        NewToken request{
            name->text().trimmed(), user->text().trimmed(), {Role(role->currentIndex()), groups->ticked()}};
        if (const Result<> read = assignFrom(parseDuration(lifetime->text().trimmed()), request.lifetime); !read) {
            question->finish(read.error().within("lifetime"));
            return;
        }
        m_context.connection.api().createToken(request, question, question->finisher<Token>([this](const Token &token) {
            m_context.navigator.report(tr("Create %1").arg(token.name), {});
            m_request.reload();
            new ShowOnce(this, token.secret);
        }));
    });
}

void TokensPane::askToRevoke()
{
    QStringList names;
    std::vector<Batch::Step> steps;
    for (const Token &token : m_model.at(m_table->selectedRows())) {
        names.append(tr("%1 (%2)").arg(nameOfToken(token), token.user));
        steps.push_back(
            {tr("Revoke %1").arg(names.last()), [this, id = token.id](const QObject *guard, const Callback<> &done) {
                 m_context.connection.api().revokeToken(id, guard, Batch::ignoringReply<Nothing>(done));
             }});
    }
    auto *question = new Question(this, tr("Revoke %n token(s)?", nullptr, int(names.size())), tr("Revoke"),
                                  Question::Kind::Destructive);
    question->explain(Words::someOf(names));
    question->explain(tr("Whatever uses them is refused from now on, this console included."), Tone::Muted);
    question->confirm([this, steps] {
        connect(new Batch(this, m_context.navigator, steps), &QObject::destroyed, &m_request, &LiveRequest::refresh);
    });
}

} // namespace carillon
