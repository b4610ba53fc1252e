#include "channelspane.h"

#include "channelquestion.h"
#include "connection/connection.h"
#include "tables/table.h"
#include "widgets/layouts.h"
#include "wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolBar>

namespace carillon {

ChannelsPane::ChannelsPane(const ViewContext &context)
    : m_context(context)
    , m_table(new Table("channels", TR("Channels")))
    , m_model(m_table->adopt(new ListModel<Channel>(columns())))
    , m_request(this, std::bind_front(&ApiClient::channels, &context.connection.api()),
                [this](Page<Channel> page) { m_model.setItems(std::move(page.items)); })
{
    const auto selected = [this] { return m_model.at(m_table->selectedRow()); };
    QAction *create = action(this, {"newChannel", TR("New channel…"), Symbol::Add, QKeySequence::New},
                             [this] { new ChannelQuestion(this, m_context, std::nullopt); });
    QAction *edit = action(this, {"editChannel", TR("Edit…"), Symbol::Edit},
                           [=, this] { new ChannelQuestion(this, m_context, selected()); });
    QAction *test =
        action(this, {"testChannel", TR("Send a test…"), Symbol::Play}, [=, this] { askToTest(selected()); });
    QAction *remove = action(this, {"deleteChannel", TR("Delete…"), Symbol::Delete, QKeySequence::Delete},
                             [=, this] { askToDelete(selected()); });
    setLayout(
        flush(column({padded(row({toolBar({create, edit, test, remove}), grow()}), 0.75), rule(), grow(m_table)})));
    setFocusProxy(m_table);
    m_table->setMenu({edit, test, remove});
    m_table->setEmptyState(TR("No channels yet, so nobody hears of trouble."), create);
    m_table->watch(m_request);
    context.connection.keepLive(m_request, std::mem_fn(&Change::isAudited));

    const auto updateActions = [=, this] {
        const QString refusal = m_context.connection.refusal(Role::Administrator);
        allow(create, refusal);
        for (QAction *each : {edit, test, remove})
            allow(each, m_table->selectedRows().size() == 1 ? refusal : tr("Select one channel."));
    };
    connect(m_table, &Table::selectionChanged, this, updateActions);
    connect(&context.connection, &Connection::stateChanged, this, updateActions);
    inEachLanguage(this, updateActions);
    connect(m_table, &Table::activated, edit, &QAction::trigger);
}

ListModel<Channel>::Columns ChannelsPane::columns() const
{
    const auto groups = [this](const Channel &channel) {
        QStringList parts = channel.spec.hasAllGroups ? QStringList{tr("All groups")} : channel.spec.groups;
        const auto firstMail =
            std::ranges::find(m_model.items(), ChannelKind::Email, [](const Channel &each) { return each.spec.kind; });
        if (firstMail != m_model.items().end() && firstMail->id == channel.id)
            parts.append(tr("jobs' own addresses"));
        return parts.isEmpty() ? Cell(tr("Only jobs that name it"), Tone::Muted) : Cell(parts.join(", "));
    };
    return {
        {{TR("Name"), 20}, [](const Channel &channel) { return Cell(channel.spec.name); }},
        {{TR("Kind"), 12}, [](const Channel &channel) { return Cell(ChannelQuestion::wordFor(channel.spec.kind)); }},
        {{TR("Alarms of"), 30}, groups},
        {{TR("Server"), 28}, [](const Channel &channel) { return Cell(channel.server, Tone::Muted); }},
        {{TR("To", "e-mail"), 26}, [](const Channel &channel) { return Cell(channel.spec.to.join(", ")); }},
        {{TR("Language"), 12},
         [](const Channel &channel) { return Cell(ChannelQuestion::wordFor(channel.spec.language)); }},
        {{TR("Pause"), 10}, [](const Channel &channel) { return Cell(Wording::span(channel.spec.pause)); }}};
}

void ChannelsPane::askToTest(const Channel &channel)
{
    auto *question = new Question(this, tr("Send a test to %1").arg(channel.spec.name), tr("Send"));
    QLineEdit *recipient = lineEdit(fixedText(channel.spec.to.join(", ")));
    question->form().add("recipient", TR("To", "e-mail"), recipient);
    question->form().setShown("recipient", channel.spec.kind == ChannelKind::Email);
    question->explain(tr("The admin sends it through %1, which can take half a minute to fail.").arg(channel.server),
                      Tone::Muted);
    question->ask([=, this] {
        m_context.connection.api().testChannel(
            channel.id, {recipient->text().trimmed()}, question, question->finisher<Nothing>([this, channel](Nothing) {
                m_context.navigator.report(tr("Send a test to %1").arg(channel.spec.name), {});
            }));
    });
}

void ChannelsPane::askToDelete(const Channel &channel)
{
    auto *question = new Question(this, tr("Delete the channel %1?").arg(channel.spec.name), tr("Delete"),
                                  Question::Kind::Destructive);
    question->explain(tr("Alarms that wait for it are not sent."), Tone::Muted);
    question->ask([=, this] {
        m_context.connection.api().deleteChannel(
            channel.id, question, question->finisher<Nothing>([this, channel](Nothing) {
                m_context.navigator.report(tr("Delete %1").arg(channel.spec.name), {});
            }));
    });
}

} // namespace carillon
