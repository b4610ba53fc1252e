#include "adminsview.h"

#include "adminwatch.h"
#include "look/words.h"
#include "widgets/layouts.h"
#include "wording.h"

namespace carillon {

AdminsView::AdminsView(const ViewContext &context, AdminWatch &watch)
{
    const auto time = [&connection = context.connection](Instant instant) {
        return Cell(Words::time(instant, connection.now()));
    };
    const auto offset = [](const AdminStatus &admin) {
        const QString sign = admin.clockOffsetMs > 0 ? u"+"_s : admin.clockOffsetMs < 0 ? u"−"_s : QString();
        return Cell(sign + Wording::span(Duration(std::abs(admin.clockOffsetMs))),
                    admin.state == AdminState::WrongClock ? Tone::Bad : Tone::Plain)
            .explained(tr("How far its clock is ahead of the database's."));
    };
    auto *table = new Table("admins", TR("Admins"));
    ListModel<AdminStatus> &model = table->adopt(new ListModel<AdminStatus>(
        {{{TR("Admin"), 24}, [](const AdminStatus &admin) { return Cell(admin.name); }},
         {{TR("State"), 19}, [](const AdminStatus &admin) { return Cell(lookOfAdmin(admin.state)); }},
         {{TR("Clock offset"), 14, Qt::AlignRight}, offset},
         {{TR("Program"), 16}, [](const AdminStatus &admin) { return Cell("Carillon " + admin.version); }},
         {{TR("Since"), 19}, [time](const AdminStatus &admin) { return time(admin.startedAt); }},
         {{TR("Heartbeat"), 19}, [time](const AdminStatus &admin) { return time(admin.seenAt); }},
         {{TR("Note"), 50}, [](const AdminStatus &admin) { return Cell(noteOn(admin), Tone::Muted); }}},
        [](const AdminStatus &admin) { return admin.name + formatInstant(admin.startedAt); }));
    table->watch(watch.request());
    model.setItems(watch.admins());
    connect(&watch, &AdminWatch::changed, this, [&model, &watch] { model.setItems(watch.admins()); });

    setLayout(flush(column({grow(table)})));
    setFocusProxy(table);
    setWindowIcon(iconOf(Symbol::Executors));
    inEachLanguage(this, [this] { setWindowTitle(tr("Admins")); });
}

StatusLook AdminsView::lookOfAdmin(AdminState state)
{
    switch (state) {
    case AdminState::Leading:
        return {tr("Leading"), Symbol::Disc, Tone::Good};
    case AdminState::StandingBy:
        return {tr("Standing by"), Symbol::Ring};
    case AdminState::WrongClock:
        return {tr("Wrong clock"), Symbol::Clock, Tone::Bad};
    case AdminState::Failing:
        return {tr("Cannot lead"), Symbol::Cross, Tone::Bad};
    case AdminState::Gone:
        return {tr("Silent"), Symbol::Question, Tone::Bad};
    }
    Q_UNREACHABLE();
}

QString AdminsView::noteOn(const AdminStatus &admin)
{
    if (admin.state == AdminState::WrongClock)
        return tr("It does not lead while its clock is this far from the database's.");
    return admin.problem.isEmpty() && admin.isAnswering ? tr("This console is connected to it.") : admin.problem;
}

} // namespace carillon
