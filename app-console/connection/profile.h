#pragma once

#include "result.h"

#include <QColor>
#include <QSettings>
#include <QUrl>

namespace carillon {

/// A saved way into one cluster. It holds no password and no token.
struct Profile
{
    QString id;
    QString name;
    QString addresses; ///< A comma list
    QString user;
    QColor colour;
    QString certificateFile; ///< Believed in place of the system's authorities.
    bool staysSignedIn = false;

    /// The last one used comes first.
    static QList<Profile> saved();
    void save() const;
    void remove() const;

    /// Where in the settings its layout and filters are.
    QString settingsGroup() const { return "layouts/" + id; }
    /// Whether one of its admins is at this "host:port".
    bool reaches(const QString &authority) const;
    /// Changes with the addresses and the user, so that a token never goes to another admin.
    QString keychainKey() const { return id + u' ' + user + u' ' + addresses; }

    bool operator==(const Profile &) const = default;
};

/// "host:port", with the scheme's port where none is given.
QString authorityOf(const QUrl &admin);

} // namespace carillon
