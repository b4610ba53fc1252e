#pragma once

#include "json.h"

namespace carillon {

using ChannelId = Id<struct ChannelTag>;

enum class ChannelKind { Email, Webhook, Slack, DingTalk, WeCom, Feishu };
template<>
inline constexpr auto enumNames<ChannelKind> =
    std::to_array<const char *>({"email", "webhook", "slack", "dingtalk", "wecom", "feishu"});

/// The names are those of the files in translations/.
enum class ChannelLanguage { English, Russian, SimplifiedChinese, TraditionalChinese };
template<>
inline constexpr auto enumNames<ChannelLanguage> = std::to_array<const char *>({"en", "ru", "zh_CN", "zh_TW"});

/// Where alarms go, without what is secret about it.
struct ChannelSpec
{
    QString name;
    ChannelKind kind = ChannelKind::Email;
    ChannelLanguage language = ChannelLanguage::English;
    QStringList groups;
    bool hasAllGroups = false;
    Duration pause = 1min; ///< Between two messages. What comes up meanwhile goes into one digest.
    QString authorities;   ///< PEM, in place of the system's.

    // For e-mail only.
    QString user;
    QString from;
    QStringList to;

    bool operator==(const ChannelSpec &) const = default;
};
template<>
inline constexpr auto jsonFields<ChannelSpec> = std::tuple{
    requiredField("name", &ChannelSpec::name),
    requiredField("kind", &ChannelSpec::kind),
    field("language", &ChannelSpec::language),
    sparseField("groups", &ChannelSpec::groups),
    sparseField("allGroups", &ChannelSpec::hasAllGroups),
    field("pause", &ChannelSpec::pause),
    sparseField("authorities", &ChannelSpec::authorities),
    sparseField("user", &ChannelSpec::user),
    sparseField("from", &ChannelSpec::from),
    sparseField("to", &ChannelSpec::to),
};

/// What is stored sealed, and never told. A chat service's URL is its credential.
struct ChannelAccess
{
    QString url;
    QString secret; ///< The mail server's password, or the key that signs.

    /// The URL's scheme, host and port.
    QString server() const;
    bool operator==(const ChannelAccess &) const = default;
};
template<>
inline constexpr auto jsonFields<ChannelAccess> =
    std::tuple{requiredField("url", &ChannelAccess::url), sparseField("secret", &ChannelAccess::secret)};

struct NewChannel
{
    ChannelSpec spec;
    ChannelAccess access;
};
template<>
inline constexpr auto jsonFields<NewChannel> =
    std::tuple{embeddedFields(&NewChannel::spec), embeddedFields(&NewChannel::access)};

/// Replaces a channel, unless someone else has changed it since `version`. Its name and kind stay.
struct ChannelUpdate
{
    ChannelSpec spec;
    std::optional<QString> url; ///< Left out: unchanged, as is the secret.
    std::optional<QString> secret;
    qint64 version = 0;
};
template<>
inline constexpr auto jsonFields<ChannelUpdate> =
    std::tuple{embeddedFields(&ChannelUpdate::spec), sparseField("url", &ChannelUpdate::url),
               sparseField("secret", &ChannelUpdate::secret), requiredField("version", &ChannelUpdate::version)};

/// A channel as a client sees it.
struct Channel
{
    ChannelId id;
    ChannelSpec spec;
    qint64 version = 0;
    QString server;
    bool hasSecret = false;

    bool operator==(const Channel &) const = default;
};
template<>
inline constexpr auto jsonFields<Channel> =
    std::tuple{requiredField("id", &Channel::id), embeddedFields(&Channel::spec), field("version", &Channel::version),
               sparseField("server", &Channel::server), sparseField("hasSecret", &Channel::hasSecret)};

struct ChannelTest
{
    QString recipient; ///< For e-mail, in place of the channel's own.
};
template<>
inline constexpr auto jsonFields<ChannelTest> = std::tuple{sparseField("recipient", &ChannelTest::recipient)};

/// The shortest pause that keeps within the service's limit.
Duration shortestPauseOf(ChannelKind kind);
/// The subject of an error is the key at fault. No error repeats the URL or the secret.
Result<> checkChannel(const ChannelSpec &spec, const ChannelAccess &access);

} // namespace carillon
