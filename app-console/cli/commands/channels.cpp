#include "commandtable.h"
#include "inputfile.h"
#include "prompt.h"

namespace carillon {

namespace {

Result<Channel> findChannel(Invocation &invocation)
{
    const QString name = invocation.arguments().constFirst();
    const Result<Page<Channel>> channels = invocation.call(&ApiClient::channels);
    if (!channels)
        return channels.error();
    for (const Channel &channel : channels->items) {
        if (channel.spec.name == name)
            return channel;
    }
    return Error{ErrorCode::NotFound, {}, "there is no channel " + quoted(name)};
}

Result<> listChannels(Invocation &invocation)
{
    const auto rowOf = [](const Channel &channel) -> QStringList {
        const ChannelSpec &spec = channel.spec;
        return {spec.name,
                nameOf(spec.kind),
                channel.server,
                spec.to.join(", "),
                spec.hasAllGroups ? u"(all)"_s : spec.groups.join(", "),
                nameOf(spec.language),
                formatDuration(spec.pause)};
    };
    return printList(invocation, itemsOf(invocation.call(&ApiClient::channels)),
                     {"NAME", "KIND", "SERVER", "TO", "GROUPS", "LANGUAGE", "PAUSE"}, rowOf, "There are no channels.");
}

Result<QString> readAuthorities(const QString &path)
{
    const Result<QByteArray> pem = path.isEmpty() ? QByteArray() : readInput(path, qint64(1) << 20);
    return pem ? Result<QString>(QString::fromUtf8(*pem)) : pem.error();
}

/// Leaves what no option names as it is.
Result<> readOptions(const Invocation &invocation, ChannelSpec &spec)
{
    const auto listOf = [&](const QString &option) {
        QStringList items = invocation.values(option);
        items.removeAll(QString());
        return items;
    };
    if (invocation.has("group") || invocation.has("all-groups")) {
        spec.groups = listOf("group");
        spec.hasAllGroups = invocation.has("all-groups");
    }
    if (invocation.has("to"))
        spec.to = listOf("to");
    if (invocation.has("from"))
        spec.from = invocation.value("from");
    if (invocation.has("user"))
        spec.user = invocation.value("user");
    Result<> read = invocation.read("language", parseEnum<ChannelLanguage>, spec.language);
    if (read)
        read = invocation.read("pause", parseDuration, spec.pause);
    return read ? invocation.read("ca", readAuthorities, spec.authorities) : read;
}

ChannelAccess askForAccess(const ChannelSpec &spec)
{
    ChannelAccess access{readHiddenLine("URL").trimmed()};
    if (spec.kind == ChannelKind::Email && !spec.user.isEmpty())
        access.secret = readHiddenLine("Password");
    else if (spec.kind == ChannelKind::Webhook || spec.kind == ChannelKind::DingTalk
             || spec.kind == ChannelKind::Feishu)
        access.secret = readHiddenLine("Signing secret").trimmed();
    return access;
}

Result<> addChannel(Invocation &invocation)
{
    const QStringList arguments = invocation.arguments();
    ChannelSpec spec{arguments[0]};
    if (const Result<> kind = assignFrom(parseEnum<ChannelKind>(arguments[1]), spec.kind); !kind)
        return kind.error().within("KIND");
    if (const Result<> read = readOptions(invocation, spec); !read)
        return read;
    return confirm(invocation.call(&ApiClient::createChannel, NewChannel{spec, askForAccess(spec)}),
                   "Added " + spec.name);
}

Result<> setChannel(Invocation &invocation)
{
    Result<Channel> channel = findChannel(invocation);
    if (const Result<> read = channel ? readOptions(invocation, channel->spec) : channel.error(); !read)
        return read;
    ChannelUpdate update{.spec = channel->spec, .version = channel->version};
    if (invocation.has("new-url")) {
        const ChannelAccess access = askForAccess(channel->spec);
        update.url = access.url;
        update.secret = access.secret;
    }
    return confirm(invocation.call(&ApiClient::updateChannel, channel->id, update), "Saved " + channel->spec.name);
}

Result<> deleteChannel(Invocation &invocation)
{
    const Result<Channel> channel = findChannel(invocation);
    return channel ? confirm(invocation.call(&ApiClient::deleteChannel, channel->id), "Deleted " + channel->spec.name)
                   : channel.error();
}

Result<> testChannel(Invocation &invocation)
{
    const Result<Channel> channel = findChannel(invocation);
    return channel ? confirm(invocation.call(&ApiClient::testChannel, channel->id, ChannelTest{invocation.value("to")}),
                             channel->server + " took the test message")
                   : channel.error();
}

} // namespace

std::vector<Command> channelCommands()
{
    const QList<QCommandLineOption> options{
        {"group", "Take this group's alarms. May be repeated; '' for none.", "GROUP"},
        {"all-groups", "Take the alarms of every group, later ones too."},
        {"language", "en (the default), ru, zh_CN or zh_TW.", "LANGUAGE"},
        {"pause", "The least time between two messages. Default: 1m.", "DURATION"},
        {"ca", "Believe these PEM authorities, in place of the system's.", "FILE"},
        {"from", "E-mail: the sender's address.", "ADDRESS"},
        {"to", "E-mail: an address for the alarms. May be repeated.", "ADDRESS"},
        {"user", "E-mail: the name to log in with.", "NAME"}};
    return {{"channels", {}, "List the channels that alarms go to", {}, {jsonOption(), csvOption()}, listChannels},
            {"channel add",
             {"NAME", "KIND"},
             "Add a channel for alarms",
             "KIND is email, webhook, slack, dingtalk, wecom or feishu. The URL, and then any password or signing\n"
             "secret, are read from standard input, one line each. A mail server's URL is smtp://HOST:PORT for\n"
             "STARTTLS, smtps://HOST:PORT for TLS, or smtp+plain://HOST:PORT for neither.",
             options,
             addChannel},
            {"channel set",
             {"NAME"},
             "Change a channel",
             {},
             options + QList<QCommandLineOption>{{"new-url", "Read the URL and the secret again."}},
             setChannel},
            {"channel test",
             {"NAME"},
             "Send a test message, and say what came of it",
             {},
             {{"to", "E-mail: to this address, in place of the channel's own.", "ADDRESS"}},
             testChannel},
            {"channel delete", {"NAME"}, "Delete a channel", {}, {}, deleteChannel}};
}

} // namespace carillon
