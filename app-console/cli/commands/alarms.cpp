#include "alarmwording.h"
#include "commandtable.h"
#include "wording.h"

namespace carillon {

namespace {

Result<> listAlarms(Invocation &invocation)
{
    AlarmQuery filter{.group = invocation.value("group"), .channel = invocation.value("channel")};
    Result<> read = invocation.read("state", parseEnum<AlarmState>, filter.state);
    if (read)
        read = assignFrom(invocation.jobIfNamed(), filter.job);
    const Result<qint64> limit =
        read ? invocation.number("limit", 50, 1, std::numeric_limits<int>::max()) : read.error();
    if (!limit)
        return limit.error();

    const auto alarms = invocation.collect<Alarm>(
        filter, *limit, [&](const AlarmQuery &query) { return invocation.call(&ApiClient::alarms, query); });
    const auto rowOf = [](const Alarm &alarm) -> QStringList {
        const AlarmEvent &event = alarm.event;
        return {Wording::time(event.at),
                nameOf(event.kind),
                AlarmWording::subject(event),
                event.run ? event.run->text() : QString(),
                alarm.channel,
                alarm.recipient,
                nameOf(alarm.state),
                AlarmWording::cause(event, 80),
                alarm.problem};
    };
    return printList(invocation, alarms, {"TIME", "KIND", "ABOUT", "RUN", "CHANNEL", "TO", "STATE", "CAUSE", "PROBLEM"},
                     rowOf, "No alarms found.");
}

Result<> listSilences(Invocation &invocation)
{
    const auto rowOf = [](const Silence &silence) -> QStringList {
        return {silence.id.text(), AlarmWording::scope(silence), Wording::time(silence.until), silence.user,
                silence.reason};
    };
    return printList(invocation, itemsOf(invocation.call(&ApiClient::silences)), {"ID", "FOR", "UNTIL", "BY", "REASON"},
                     rowOf, "Nothing is silenced.");
}

Result<> addSilence(Invocation &invocation)
{
    // So that a script whose variable is empty does not silence everything.
    const bool hasGroup = !invocation.value("group").isEmpty();
    if (int(!invocation.arguments().isEmpty()) + int(hasGroup) + int(invocation.has("all")) != 1)
        return Error::invalid("give one of JOB, --group and --all");
    NewSilence request{.group = invocation.value("group"), .duration = 1h, .reason = invocation.value("reason")};
    Result<> read = invocation.read("for", parseDuration, request.duration);
    if (read)
        read = assignFrom(invocation.jobIfNamed(), request.job);
    const Result<Silence> silence = read ? invocation.call(&ApiClient::silence, request) : read.error();
    if (!silence)
        return silence.error();
    printRemark("Silenced until " + Wording::time(silence->until));
    printLine(silence->id.text());
    return {};
}

Result<> endSilence(Invocation &invocation)
{
    const Result<qint64> id = parseInteger(invocation.arguments().constFirst(), 1, std::numeric_limits<qint64>::max());
    if (!id)
        return Error::invalid("expected a silence's id; \"carillon silences\" lists them");
    return confirm(invocation.call(&ApiClient::endSilence, SilenceId{*id}), u"Ended silence %1"_s.arg(*id));
}

} // namespace

std::vector<Command> alarmCommands()
{
    return {{"alarms",
             {"[JOB]"},
             "List alarms and what became of them, newest first",
             {},
             {{"group", "Only this group's.", "GROUP"},
              {"channel", "Only those for this channel.", "NAME"},
              {"state", "Only those that are pending, sent, silenced or undelivered.", "STATE"},
              {"limit", "At most this many. Default: 50.", "N"},
              jsonOption(),
              csvOption()},
             listAlarms},
            {"silences", {}, "List what is silenced", {}, {jsonOption(), csvOption()}, listSilences},
            {"silence",
             {"[JOB]"},
             "Send no alarms for a time, and print the silence's id",
             "They are still recorded. Trouble that outlasts the silence is told when it next shows.",
             {{"group", "For a whole group.", "GROUP"},
              {"all", "For everything."},
              {"for", "Default: 1h.", "DURATION"},
              {"reason", "For others to read.", "TEXT"}},
             addSilence},
            {"unsilence", {"ID"}, "End a silence early", {}, {}, endSilence}};
}

} // namespace carillon
