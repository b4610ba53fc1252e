#include "alarmroutes.h"

#include "alarmstore.h"
#include "channelkeeping.h"
#include "channelstore.h"
#include "jobrules.h"
#include "silencing.h"

namespace carillon {

namespace {

/// Whoever edits a job needs the names. The rest is for administrators.
Channel shownWith(const Rights &rights, const ChannelRecord &channel)
{
    if (rights.isAdministrator())
        return channel;
    const ChannelSpec &spec = channel.spec;
    Channel shown{channel.id, {spec.name, spec.kind, spec.language, spec.groups, spec.hasAllGroups, spec.pause}};
    shown.spec.groups.removeIf([&](const QString &group) { return !rights.allows(Role::Viewer, group); });
    return shown;
}

void listChannels(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [](Database &database, const Rights &rights) -> Result<Page<Channel>> {
        const Result<std::vector<ChannelRecord>> channels = ChannelStore(database).channels();
        if (!channels)
            return channels.error();
        Page<Channel> page;
        std::ranges::transform(*channels, std::back_inserter(page.items), std::bind_front(shownWith, rights));
        return page;
    });
}

void postChannel(const Services &services, const ApiCall &call, const NewChannel &channel)
{
    if (const Result<> shared = services.leadership.checkKeysAgree())
        services.change<Channel>(call, createChannel, channel);
    else
        call.fail(shared.error());
}

void putChannel(const Services &services, const ApiCall &call, const ChannelUpdate &update)
{
    if (const Result<> shared = services.leadership.checkKeysAgree())
        services.change<Channel>(call, updateChannel, call.id<ChannelId>(), update);
    else
        call.fail(shared.error());
}

void removeChannel(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<void>(call, deleteChannel, call.id<ChannelId>());
}

Result<QStringList> recipientsOf(const ChannelSpec &channel, const ChannelTest &test)
{
    if (channel.kind != ChannelKind::Email)
        return test.recipient.isEmpty() ? Result<QStringList>(QStringList{QString()})
                                        : Error{ErrorCode::Invalid, "recipient", "is for e-mail only"};
    if (test.recipient.isEmpty())
        return channel.to.isEmpty()
            ? Error{ErrorCode::Invalid, "recipient", "is needed, because the channel has no address of its own"}
            : Result<QStringList>(channel.to);
    const Result<> valid = checkEmail(test.recipient);
    return valid ? Result<QStringList>(QStringList{test.recipient}) : valid.error().within("recipient");
}

/// One after another, up to the first that fails.
void sendTests(Messenger &messenger, const ApiCall &call, const ChannelRecord &channel, QStringList recipients,
               Instant now)
{
    if (recipients.isEmpty()) {
        call.answer<void>()({});
        return;
    }
    const QString recipient = recipients.takeFirst();
    messenger.send(channel, recipient, {{.event = {AlarmKind::Test, now}}}, call.responder.lifetime(),
                   [=, &messenger](const SendOutcome &outcome) {
                       if (outcome.result)
                           sendTests(messenger, call, channel, recipients, now);
                       else
                           call.fail({ErrorCode::Protocol, recipient, outcome.result.error().text()});
                   });
}

void testChannel(const Services &services, Messenger &messenger, const ApiCall &call)
{
    const Result<ChannelTest> test = call.input<ChannelTest>();
    if (!test) {
        call.fail(test.error());
        return;
    }
    services.readers.run([id = call.id<ChannelId>()](Database &database) { return ChannelStore(database).find(id); },
                         call.responder.lifetime(),
                         [&services, &messenger, call, test](const Result<ChannelRecord> &channel) {
                             const auto recipients = channel ? recipientsOf(channel->spec, *test) : channel.error();
                             if (recipients)
                                 sendTests(messenger, call, *channel, *recipients, services.clock.now());
                             else
                                 call.fail(recipients.error());
                         });
}

void listAlarms(const Services &services, const ApiCall &call, const AlarmQuery &query)
{
    services.read(
        call, [query](Database &database, const Rights &rights) { return AlarmStore(database).page(query, rights); });
}

void listSilences(const Services &services, const ApiCall &call, const Nothing &)
{
    services.read(call, [now = services.clock.now()](Database &database, const Rights &rights) {
        Result<std::vector<Silence>> silences = ChannelStore(database).silences();
        if (silences) {
            std::erase_if(*silences, [&](const Silence &each) {
                return each.until <= now || (each.groupId && !rights.allows(Role::Viewer, *each.groupId));
            });
        }
        return asPage(std::move(silences));
    });
}

void postSilence(const Services &services, const ApiCall &call, const NewSilence &request)
{
    services.change<Silence>(call, silence, request);
}

void removeSilence(const Services &services, const ApiCall &call, const Nothing &)
{
    services.change<void>(call, endSilence, call.id<SilenceId>());
}

} // namespace

void addAlarmRoutes(RouteTable &table, const Services &services, Messenger &messenger)
{
    table.add({"GET", "/v1/channels", handler(services, listChannels)});
    table.add({"POST", "/v1/channels", handler(services, postChannel), Access::Administrator});
    table.add({"PUT", "/v1/channels/{}", handler(services, putChannel), Access::Administrator});
    table.add({"DELETE", "/v1/channels/{}", handler(services, removeChannel), Access::Administrator});
    table.add({"POST", "/v1/channels/{}/test", std::bind_front(testChannel, std::cref(services), std::ref(messenger)),
               Access::Administrator});
    table.add({"GET", "/v1/alarms", handler(services, listAlarms)});
    table.add({"GET", "/v1/silences", handler(services, listSilences)});
    table.add({"POST", "/v1/silences", handler(services, postSilence)});
    table.add({"DELETE", "/v1/silences/{}", handler(services, removeSilence)});
}

} // namespace carillon
