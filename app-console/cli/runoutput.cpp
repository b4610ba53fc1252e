#include "runoutput.h"

#include "changewatcher.h"
#include "output.h"
#include "wording.h"

namespace carillon {

namespace {

/// Through lost connections and restarts of the admin.
Result<Run> waitUntilSettled(ApiClient &api, RunId fire)
{
    ChangeWatcher watcher(api);
    return Invocation::waitFor<Run>([&](const QObject *context, const Callback<Run> &done) {
        const auto look = [&api, fire, context, done] {
            api.run(fire, context, [done](const Result<Run> &run) {
                if (run ? run->outcome.has_value() : run.error().code == ErrorCode::NotFound)
                    done(run);
            });
        };
        QObject::connect(&watcher, &ChangeWatcher::reset, context, look);
        QObject::connect(&watcher, &ChangeWatcher::changed, context, [look, fire](const Change &change) {
            if (change.runs.contains(fire.value))
                look();
        });
        QObject::connect(&watcher, &ChangeWatcher::failed, context, [done](const Error &error) { done(error); });
        // In case the look after the last change was the one that failed.
        auto *fallback = new QTimer(&watcher);
        QObject::connect(fallback, &QTimer::timeout, context, look);
        fallback->start(5s);
    });
}

} // namespace

QString describeRun(const Run &run, Instant now)
{
    QStringList parts{Wording::time(run.due), "run " + run.id.text(),      run.jobName,       Wording::part(run),
                      nameOf(run.state),      Wording::duration(run, now), Wording::note(run)};
    parts.removeAll(QString());
    return parts.join("  ");
}

Result<> reportNewFire(Invocation &invocation, const Result<Run> &first)
{
    if (!first)
        return first.error();
    const bool wantsJson = invocation.has("json");
    if (!wantsJson)
        printLine(first->id.text());
    const Result<Run> last =
        invocation.has("wait") && !first->outcome ? waitUntilSettled(invocation.api(), first->id) : first;
    if (!last)
        return last.error();
    if (wantsJson)
        printJson(*last);
    if (!invocation.has("wait") || last->outcome == RunState::Succeeded)
        return {};

    const Result<Page<Run>> culprits =
        invocation.call(&ApiClient::runs, RunQuery{.fire = first->id, .states = {*last->outcome}, .limit = 1});
    const Run &culprit = culprits && !culprits->items.empty() ? culprits->items.front() : *last;
    const QString note = Wording::note(culprit);
    return Error{ErrorCode::Conflict,
                 {},
                 "run " + culprit.id.text() + " ended as " + nameOf(*last->outcome)
                     + (note.isEmpty() ? note : ": " + note)};
}

} // namespace carillon
