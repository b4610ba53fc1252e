#include "troubletable.h"

#include "look/words.h"
#include "tables/listmodel.h"
#include "troublefeed.h"

namespace carillon {

TroubleTable::TroubleTable(const QString &name, const ViewContext &context) : Table(name, TR("Needs attention"))
{
    using Item = TroubleFeed::Item;
    const auto nameOfItem = [](const Item &item) { return item.job ? item.job->spec.fullName() : item.group; };
    const auto since = [&connection = context.connection](const Item &item) {
        const std::optional<Instant> time = item.job ? std::optional(item.job->trouble->since) : std::nullopt;
        return Cell(Words::distance(time, connection.now())).explained(Words::time(time, connection.now()));
    };
    ListModel<Item> &model = adopt(new ListModel<Item>(
        {{{TR("Problem"), 19},
          [](const Item &item) {
              return Cell(item.job ? lookOf(item.job->trouble->state)
                                   : StatusLook{tr("No executor"), Symbol::Warning, Tone::Doubtful});
          }},
         {{TR("Job or group"), 34}, [nameOfItem](const Item &item) { return Cell(nameOfItem(item)); }},
         {{TR("Since"), 19}, since},
         {{TR("Owner"), 20},
          [](const Item &item) { return Cell(item.job ? item.job->spec.owner : QString(), Tone::Muted); }}},
        nameOfItem));
    m_items = &model;
    setEmptyState(TR("All is well."));
    repaintEverySecond();
    watch(context.trouble.request());
    model.setItems(context.trouble.items());
    connect(&context.trouble, &TroubleFeed::changed, this,
            [&model, &trouble = context.trouble] { model.setItems(trouble.items()); });
    connect(this, &Table::activated, this, [&model, &navigator = context.navigator](int index) {
        if (const Item item = model.at(index); item.job)
            navigator.showJob(item.job->id);
        else
            navigator.showScreen(Screen::Executors, item.group);
    });
}

std::vector<Job> TroubleTable::selectedJobs() const
{
    std::vector<Job> jobs;
    for (const int index : selectedRows()) {
        if (const std::optional<Job> &job = m_items->at(index).job)
            jobs.push_back(*job);
    }
    return jobs;
}

} // namespace carillon
