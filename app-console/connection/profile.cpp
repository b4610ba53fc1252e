#include "profile.h"

#include "serverlist.h"

namespace carillon {

namespace {

constexpr auto profilesKey = "profiles"_L1;

void store(const QList<Profile> &profiles)
{
    QSettings settings;
    settings.remove(profilesKey);
    settings.beginWriteArray(profilesKey);
    for (int index = 0; const Profile &profile : profiles) {
        settings.setArrayIndex(index++);
        settings.setValue("id", profile.id);
        settings.setValue("name", profile.name);
        settings.setValue("addresses", profile.addresses);
        settings.setValue("user", profile.user);
        settings.setValue("colour", profile.colour.name());
        settings.setValue("certificateFile", profile.certificateFile);
        settings.setValue("staysSignedIn", profile.staysSignedIn);
    }
    settings.endArray();
}

QList<Profile> othersThan(const Profile &profile)
{
    QList<Profile> profiles = Profile::saved();
    profiles.removeIf([&](const Profile &other) { return other.id == profile.id; });
    return profiles;
}

} // namespace

QList<Profile> Profile::saved()
{
    QSettings settings;
    QList<Profile> profiles(settings.beginReadArray(profilesKey));
    const auto text = [&](const char *key) { return settings.value(key).toString(); };
    for (int index = 0; Profile &profile : profiles) {
        settings.setArrayIndex(index++);
        profile = {text("id"),
                   text("name"),
                   text("addresses"),
                   text("user"),
                   QColor(text("colour")),
                   text("certificateFile"),
                   settings.value("staysSignedIn").toBool()};
    }
    settings.endArray();
    return profiles;
}

void Profile::save() const
{
    store(QList{*this} + othersThan(*this));
}

void Profile::remove() const
{
    store(othersThan(*this));
    QSettings().remove(settingsGroup());
}

bool Profile::reaches(const QString &authority) const
{
    const Result<QList<QUrl>> admins = parseServerList(addresses);
    return admins && std::ranges::any_of(*admins, [&](const QUrl &admin) { return authorityOf(admin) == authority; });
}

QString authorityOf(const QUrl &admin)
{
    QUrl place;
    place.setHost(admin.host());
    place.setPort(admin.port(admin.scheme() == "https" ? 443 : 80));
    return place.authority();
}

} // namespace carillon
