#include "commandpalette.h"

#include "loosematch.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace carillon {

namespace {

constexpr qsizetype mostRecent = 30;
constexpr size_t mostListed = 100;

} // namespace

CommandPalette::CommandPalette(QWidget *parent, const ViewContext &context, const QList<QAction *> &commands)
    : QFrame(parent, Qt::Popup)
    , m_context(context)
    , m_recent(QSettings().value(recentKey()).toStringList())
    , m_local(localEntries(commands))
    , m_edit(searchEdit("paletteText", TR("Go to or do…")))
    , m_table(new Table("paletteList", TR("Matches")))
    , m_model(m_table->adopt(new ListModel<Entry>(
          {{{TR("Name"), 40},
            [](const Entry &entry) {
                Cell cell(entry.text);
                cell.icon = entry.icon.isNull() ? dotIcon(Qt::transparent) : entry.icon;
                return cell;
            }},
           {{TR("Note"), 26, Qt::AlignRight}, [](const Entry &entry) { return Cell(entry.detail, Tone::Muted); }}},
          [](const Entry &entry) { return entry.kind + entry.key; })))
    , m_request(nullptr, std::bind_front(&CommandPalette::fetchJobs, this), [this](const Page<Job> &page) {
        m_jobs.clear();
        for (const Job &job : page.items)
            m_jobs.push_back({u'j', job.id.text(), job.spec.fullName(), job.spec.title, iconOf(Symbol::Jobs),
                              [this, id = job.id] { m_context.navigator.showJob(id); }});
        list();
        if (m_choosesWhenLoaded)
            choose(0);
    })
{
    setObjectName("palette");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    m_table->view().setHeaderHidden(true);
    m_table->view().setAlternatingRowColors(false);
    m_table->view().setFocusPolicy(Qt::NoFocus);
    m_table->view().setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEmptyState(TR("Nothing matches."));
    setLayout(padded(column({m_edit, grow(m_table),
                             (new Label(TR("Start with j for jobs, r for a run's id, e for executors, p for profiles "
                                           "or > for commands, or paste a link."),
                                        Tone::Muted))
                                 ->wrapping()})));
    m_edit->installEventFilter(this);
    connect(m_edit, &QLineEdit::textChanged, this, [this] {
        m_hasMoved = m_choosesWhenLoaded = false;
        m_request.reload();
        list();
    });
    connect(&m_table->view(), &QTreeView::clicked, this, [this](const QModelIndex &index) { choose(index.row()); });

    resize(std::min(84 * gap(), parent->width()), std::min(52 * gap(), parent->height()));
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 2 * gap())));
    m_request.reload();
    list();
    show();
    m_edit->setFocus();
}

QString CommandPalette::recentKey() const
{
    return m_context.connection.profile().settingsGroup() + "/recentChoices";
}

CommandPalette::Question CommandPalette::question() const
{
    const QString text = m_edit->text();
    const bool hasPrefix =
        text.startsWith(u'>') || (text.size() > 1 && text[1] == u' ' && QStringView(u"jrep").contains(text[0]));
    return {hasPrefix ? text[0] : QChar(), text.sliced(hasPrefix ? 1 : 0).trimmed()};
}

std::vector<CommandPalette::Entry> CommandPalette::localEntries(const QList<QAction *> &commands)
{
    std::vector<Entry> entries;
    for (QAction *command : commands) {
        if (command->isEnabled() && command->isVisible() && !command->objectName().isEmpty()) {
            entries.push_back({u'>', command->objectName(), command->iconText(),
                               command->shortcut().toString(QKeySequence::NativeText), command->icon(),
                               [guarded = QPointer(command)] {
                                   if (guarded)
                                       guarded->trigger();
                               }});
        }
    }
    for (const Group &group : m_context.connection.groups()) {
        const auto add = [&](const QString &text, const QString &detail) {
            entries.push_back({u'e', group.id.text() + text, text, detail, iconOf(Symbol::Executors),
                               [this, text] { m_context.navigator.showScreen(Screen::Executors, text); }});
        };
        add(group.spec.name, tr("Group"));
        for (const ExecutorStatus &executor : group.executors)
            add(executor.address, group.spec.name);
    }
    for (const Profile &profile : Profile::saved()) {
        if (profile.id != m_context.connection.profile().id)
            entries.push_back({u'p', profile.id, profile.name, tr("Profile"), dotIcon(profile.colour),
                               [this, profile] { emit profileChosen(profile); }});
    }
    return entries;
}

std::vector<CommandPalette::Entry> CommandPalette::typedEntries(const Question &asked)
{
    if (const std::optional<Link> link = Link::parse(m_edit->text()))
        return {{u'l',
                 {},
                 tr("Open this link"),
                 link->authority,
                 iconOf(Symbol::Link),
                 [this, link] { emit linkChosen(*link); },
                 INT_MAX}};
    const RunId run{asked.words.toLongLong()};
    if (run.value > 0 && (asked.kind.isNull() || asked.kind == u'r'))
        return {{u'r',
                 {},
                 tr("Run %1").arg(run.text()),
                 {},
                 iconOf(Symbol::Runs),
                 [this, run] { m_context.navigator.showRun(run); },
                 INT_MAX}};
    return {};
}

void CommandPalette::fetchJobs(const QObject *context, const Callback<Page<Job>> &done)
{
    const Question asked = question();
    std::vector<qint64> recent;
    for (const QString &key : std::as_const(m_recent)) {
        if (key.startsWith(u'j') && asked.words.isEmpty())
            recent.push_back(key.sliced(1).toLongLong());
    }
    if (asked.kind != u'j' && (!asked.kind.isNull() || (asked.words.isEmpty() && recent.empty()))) {
        done(Page<Job>());
        return;
    }
    const auto fetch = [this, context](const JobFilter &filter, const Callback<Page<Job>> &then) {
        m_context.connection.api().jobs({.filter = filter, .isBrief = true, .limit = 30}, context, then);
    };
    // Loose matches come second, or they would crowd the plain ones off the page.
    fetch({.search = asked.words, .ids = IdSet::of(recent)}, [=](const Result<Page<Job>> &plain) {
        if (plain && plain->items.empty() && !asked.words.isEmpty())
            fetch({.letters = asked.words}, done);
        else
            done(plain);
    });
}

void CommandPalette::list()
{
    const Question asked = question();
    std::vector<Entry> entries = typedEntries(asked);
    for (const std::vector<Entry> *source : {&m_local, &m_jobs}) {
        for (const Entry &entry : *source) {
            // The admin also finds a job by its title or owner.
            const bool isFoundByAdmin = source == &m_jobs && !m_request.isLoading();
            const std::optional<int> score = looseMatch(asked.words, entry.text);
            if ((!score && !isFoundByAdmin) || (!asked.kind.isNull() && asked.kind != entry.kind))
                continue;
            const qsizetype age = m_recent.indexOf(entry.kind + entry.key);
            entries.emplace_back(entry).score = score.value_or(500) + (age < 0 ? 0 : int(250 + mostRecent - age));
        }
    }
    std::ranges::stable_sort(entries, std::greater(), &Entry::score);
    entries.resize(std::min(entries.size(), mostListed));
    m_model.setItems(std::move(entries));
    if (!m_hasMoved || m_table->selectedRow() < 0)
        m_table->select(0);
}

void CommandPalette::choose(int row)
{
    if (row < 0 || row >= m_model.rowCount())
        return;
    const Entry entry = m_model.at(row);
    if (!entry.key.isEmpty()) {
        m_recent.removeAll(entry.kind + entry.key);
        m_recent.prepend(entry.kind + entry.key);
        QSettings().setValue(recentKey(), m_recent.mid(0, mostRecent));
    }
    close();
    entry.perform();
}

bool CommandPalette::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        // A fast typist means the best match, which may still be on its way.
        m_choosesWhenLoaded =
            m_request.isLoading() && !m_hasMoved && m_context.connection.state() == Connection::State::Live;
        if (!m_choosesWhenLoaded)
            choose(m_table->selectedRow());
    } else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        m_hasMoved = true;
        QCoreApplication::sendEvent(&m_table->view(), event);
    } else {
        return false;
    }
    return true;
}

} // namespace carillon
