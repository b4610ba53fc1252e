#include "channelkeeping.h"

#include "alarming.h"
#include "auditing.h"
#include "channelstore.h"

namespace carillon {

namespace {

constexpr size_t mostChannels = 200;

QByteArray contextOf(ChannelId id)
{
    return "channel " + QByteArray::number(id.value);
}

/// What the audit shows, which must tell of a new URL or secret without telling it.
struct AuditedChannel
{
    ChannelSpec spec;
    QString server;
    bool hasNewAccess = false;
};

} // namespace

template<>
constexpr auto jsonFields<AuditedChannel> =
    std::tuple{embeddedFields(&AuditedChannel::spec), field("server", &AuditedChannel::server),
               sparseField("newUrlOrSecret", &AuditedChannel::hasNewAccess)};

namespace {

JsonText auditedFields(const Channel &channel, bool hasNewAccess = false)
{
    return fieldsOf(AuditedChannel{channel.spec, channel.server, hasNewAccess});
}

const JobEntry *someJobNaming(const SchedulerState &state, const QString &channel)
{
    for (const auto &[id, job] : state.jobs.all()) {
        if (!job.record.deleted && job.spec().alarms.channels.contains(channel))
            return &job;
    }
    return nullptr;
}

Result<> check(SchedulerState &state, const ChannelSpec &spec, const ChannelAccess &access)
{
    if (const Result<> valid = checkChannel(spec, access); !valid)
        return valid;
    for (const QString &group : spec.groups) {
        if (!state.registry.find(group))
            return Error{ErrorCode::Invalid, "groups", "there is no group " + quoted(group)};
    }
    const bool reachesNobody = spec.kind == ChannelKind::Email && spec.to.isEmpty();
    if (const JobEntry *job = reachesNobody ? someJobNaming(state, spec.name) : nullptr)
        return Error{ErrorCode::Invalid, "to", "needs an address for the alarms of " + job->spec().fullName()};
    return {};
}

ChannelRecord recordOf(const SchedulerState &state, ChannelId id, qint64 version, const ChannelSpec &spec,
                       const ChannelAccess &access)
{
    return {{id, spec, version, access.server(), !access.secret.isEmpty()},
            state.registry.keys().box.seal(toJson(access), contextOf(id))};
}

void save(SchedulerState &state, const ChannelRecord &channel)
{
    const AlarmBook before = state.alarms;
    state.alarms.save(channel);
    noteNewListeners(state, before);
}

Result<ChannelAccess> accessAfter(const SchedulerState &state, const ChannelRecord &known, const ChannelUpdate &update)
{
    if (update.url && (update.secret || !known.hasSecret))
        return ChannelAccess{*update.url, update.secret.value_or(QString())};
    Result<ChannelAccess> access = openAccess(state.registry.keys().box, known);
    if (!access)
        return access;
    access->url = update.url.value_or(access->url);
    access->secret = update.secret.value_or(access->secret);
    // Or pointing it at one's own server would be a way to read the secret.
    if (!update.secret && access->server() != known.server)
        return Error{ErrorCode::Invalid, "secret", "has to be given again for another server"};
    return access;
}

} // namespace

Result<Channel> createChannel(SchedulerState &state, const Actor &actor, const NewChannel &channel)
{
    if (const Result<> valid = check(state, channel.spec, channel.access); !valid)
        return valid.error();
    if (state.alarms.find(channel.spec.name))
        return Error{ErrorCode::Conflict, "name", "there is already a channel " + quoted(channel.spec.name)};
    if (state.alarms.channels().size() >= mostChannels)
        return Error{ErrorCode::Conflict, {}, u"there can be at most %1 channels"_s.arg(mostChannels)};

    const ChannelRecord record = recordOf(state, {++state.control.lastChannel.value}, 1, channel.spec, channel.access);
    save(state, record);
    audit(state, actor,
          {.action = AuditAction::ChannelCreated, .object = record.spec.name, .after = auditedFields(record)});
    return record;
}

Result<Channel> updateChannel(SchedulerState &state, const Actor &actor, ChannelId id, const ChannelUpdate &update)
{
    const ChannelRecord *known = state.alarms.find(id);
    if (!known)
        return noSuchChannel(id);
    if (known->version != update.version)
        return Error{ErrorCode::Conflict, "version",
                     u"the channel has been changed since; it is now at version %1"_s.arg(known->version)};
    if (known->spec.name != update.spec.name || known->spec.kind != update.spec.kind)
        return Error{ErrorCode::Invalid, known->spec.kind != update.spec.kind ? u"kind"_s : u"name"_s,
                     "cannot be changed; add another channel"};
    const Result<ChannelAccess> access = accessAfter(state, *known, update);
    if (const Result<> valid = access ? check(state, update.spec, *access) : access.error(); !valid)
        return valid.error();

    const ChannelRecord record = recordOf(state, id, known->version + 1, update.spec, *access);
    audit(state, actor,
          {.action = AuditAction::ChannelUpdated,
           .object = record.spec.name,
           .before = auditedFields(*known),
           .after = auditedFields(record, update.url || update.secret)});
    save(state, record);
    return record;
}

Result<> deleteChannel(SchedulerState &state, const Actor &actor, ChannelId id)
{
    const ChannelRecord *known = state.alarms.find(id);
    if (!known)
        return noSuchChannel(id);
    if (const JobEntry *job = someJobNaming(state, known->spec.name))
        return Error{ErrorCode::Conflict, known->spec.name,
                     "takes the alarms of " + job->spec().fullName() + "; remove it there first"};
    audit(state, actor,
          {.action = AuditAction::ChannelDeleted, .object = known->spec.name, .before = auditedFields(*known)});
    const AlarmBook before = state.alarms;
    state.alarms.remove(id);
    noteNewListeners(state, before);
    return {};
}

Result<> checkChannelsOf(const SchedulerState &state, const JobSpec &job)
{
    for (qsizetype index = 0; index < job.alarms.channels.size(); ++index) {
        const QString &name = job.alarms.channels[index];
        const ChannelRecord *channel = state.alarms.find(name);
        if (channel && (channel->spec.kind != ChannelKind::Email || !channel->spec.to.isEmpty()))
            continue;
        return Error{ErrorCode::Invalid, u"alarms.channels[%1]"_s.arg(index),
                     channel ? "the channel " + quoted(name) + " has no address to mail to"
                             : "there is no channel " + quoted(name)};
    }
    return {};
}

void detachChannels(SchedulerState &state, const QString &group)
{
    for (const auto &[id, stored] : state.alarms.channels()) {
        if (ChannelRecord channel = stored; channel.spec.groups.removeOne(group)) {
            ++channel.version;
            state.alarms.save(channel);
        }
    }
}

Result<ChannelAccess> openAccess(const SecretBox &box, const ChannelRecord &channel)
{
    if (channel.sealedAccess.isEmpty())
        return Error{ErrorCode::Conflict, channel.spec.name,
                     "its URL and secret were lost with the key; give them again"};
    const Result<QByteArray> plain = box.open(channel.sealedAccess, contextOf(channel.id));
    return plain ? fromJson<ChannelAccess>(*plain, UnknownKeys::Ignore) : plain.error();
}

} // namespace carillon
