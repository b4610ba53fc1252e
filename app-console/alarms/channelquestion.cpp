#include "channelquestion.h"

#include "connection/connection.h"
#include "widgets/layouts.h"
#include "widgets/textblock.h"
#include "widgets/ticklist.h"
#include "widgets/typedvalues.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace carillon {

ChannelQuestion::ChannelQuestion(QWidget *parent, const ViewContext &context, const std::optional<Channel> &channel)
    : Question(parent, channel ? tr("Edit the channel %1").arg(channel->spec.name) : tr("New channel"), tr("Save"))
    , m_context(context)
    , m_channel(channel)
    , m_kind(comboBoxOf<ChannelKind>(wordFor))
    , m_hasAllGroups(checkBox({}, TR("All groups, later ones too")))
    , m_groups(new TickList(context.connection.groupNames(), 10 * gap()))
    , m_language(comboBoxOf<ChannelLanguage>(wordFor))
    , m_authorities(new TextBlock(2))
{
    addFields();
    fill(channel ? channel->spec : ChannelSpec{.hasAllGroups = true});
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ChannelQuestion::showWhatApplies);
    connect(m_hasAllGroups, &QCheckBox::toggled, this, &ChannelQuestion::showWhatApplies);
    showWhatApplies();
    ask([this] { save(); });
}

QString ChannelQuestion::wordFor(ChannelKind kind)
{
    return std::array{tr("E-mail"), tr("Webhook"), u"Slack"_s, tr("DingTalk"), tr("WeCom"), tr("Feishu")}.at(
        size_t(kind));
}

QString ChannelQuestion::wordFor(ChannelLanguage language)
{
    return std::array{u"English"_s, u"Русский"_s, u"简体中文"_s, u"繁體中文"_s}.at(size_t(language));
}

void ChannelQuestion::addFields()
{
    form().add("name", TR("Name"), m_name);
    form().add("kind", TR("Kind"), m_kind);
    form().add("url", TR("URL"), m_url, [this] {
        if (kind() == ChannelKind::Email)
            return tr("smtp://HOST:587 for STARTTLS, smtps://HOST:465 for TLS, or smtp+plain://HOST:25.");
        return m_channel ? tr("Leave it empty to keep it.") : tr("It is kept secret, and not shown again.");
    });
    form().add("user", TR("User"), m_user);
    form().add("secret", TR("Secret"), m_secret, [this] {
        if (m_channel && m_channel->hasSecret)
            return tr("Leave it empty to keep it.");
        return kind() == ChannelKind::Email ? tr("The user's password.") : tr("The key that messages are signed with.");
    });
    form().add("from", TR("From", "e-mail"), m_from);
    form().add("to", TR("To", "e-mail"), m_to);
    form().add("allGroups", TR("Alarms of"), m_hasAllGroups);
    form().add("groups", {}, m_groups);
    form().add("language", TR("Language"), m_language);
    form().add("pause", TR("Pause"), m_pause,
               TR("Between two messages. What comes up meanwhile goes into one digest."));
    form().add("authorities", TR("Authorities"), m_authorities,
               TR("PEM, for a server that the system does not trust."));
}

void ChannelQuestion::fill(const ChannelSpec &spec)
{
    m_name->setText(spec.name);
    m_name->setEnabled(!m_channel);
    m_kind->setCurrentIndex(int(spec.kind));
    m_kind->setEnabled(!m_channel);
    if (m_channel && spec.kind == ChannelKind::Email)
        m_url->setText(m_channel->server);
    else if (m_channel)
        m_url->setPlaceholderText(m_channel->server + u"/…"_s);
    m_user->setText(spec.user);
    m_from->setText(spec.from);
    m_to->setText(spec.to.join(", "));
    m_hasAllGroups->setChecked(spec.hasAllGroups);
    m_groups->setTicked(spec.groups);
    m_language->setCurrentIndex(int(spec.language));
    m_pause->setText(formatDuration(spec.pause));
    m_authorities->setText(spec.authorities);
}

void ChannelQuestion::showWhatApplies()
{
    for (const QString &key : {u"user"_s, u"from"_s, u"to"_s})
        form().setShown(key, kind() == ChannelKind::Email);
    form().setShown("secret", takesSecret());
    form().setShown("groups", !m_hasAllGroups->isChecked());
    form().updateHints();
    adjustSize();
}

ChannelKind ChannelQuestion::kind() const
{
    return ChannelKind(m_kind->currentIndex());
}

bool ChannelQuestion::takesSecret() const
{
    return kind() != ChannelKind::Slack && kind() != ChannelKind::WeCom;
}

Result<ChannelSpec> ChannelQuestion::read() const
{
    ChannelSpec spec{.name = m_name->text().trimmed(),
                     .kind = kind(),
                     .language = ChannelLanguage(m_language->currentIndex()),
                     .groups = m_hasAllGroups->isChecked() ? QStringList() : m_groups->ticked(),
                     .hasAllGroups = m_hasAllGroups->isChecked(),
                     .authorities = m_authorities->text()};
    if (kind() == ChannelKind::Email) {
        spec.user = m_user->text().trimmed();
        spec.from = m_from->text().trimmed();
        spec.to = wordsIn(m_to->text());
    }
    const Result<> pause = assignFrom(parseDuration(m_pause->text()), spec.pause);
    return pause ? Result<ChannelSpec>(spec) : pause.error().within("pause");
}

void ChannelQuestion::save()
{
    const Result<ChannelSpec> spec = read();
    const ChannelAccess access{m_url->text().trimmed(), takesSecret() ? m_secret->text() : QString()};
    // Checked here too, because the admin's errors are English.
    if (const Result<> valid = !spec ? spec.error() : m_channel ? Result<>() : checkChannel(*spec, access); !valid) {
        finish(valid);
        return;
    }

    const auto done = finisher<Channel>([navigator = &m_context.navigator](const Channel &saved) {
        navigator->report(tr("Save %1").arg(saved.spec.name), {});
    });
    if (!m_channel) {
        m_context.connection.api().createChannel({*spec, access}, this, done);
        return;
    }
    ChannelUpdate update{.spec = *spec, .version = m_channel->version};
    if (!access.url.isEmpty())
        update.url = access.url;
    if (!access.secret.isEmpty() || (kind() == ChannelKind::Email && spec->user.isEmpty()))
        update.secret = access.secret;
    m_context.connection.api().updateChannel(m_channel->id, update, this, done);
}

} // namespace carillon
