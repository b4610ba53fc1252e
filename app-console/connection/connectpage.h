#pragma once

#include "connection.h"
#include "widgets/form.h"

#include <QListWidget>

namespace carillon {

/// The start page: the saved profiles, and the form that signs in with one.
class ConnectPage : public QWidget
{
    Q_OBJECT

public:
    ConnectPage();

    /// Selects the profile, and connects if the keychain has its token.
    void open(const Profile &profile);
    /// With a token from the environment. Nothing is saved.
    void connectWith(const QString &addresses, const QByteArray &token, const QString &certificateFile);
    void showProblem(const Text &text);

signals:
    void admitted(const carillon::Admission &admission);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void listProfiles();
    void showProfile(const Profile &profile);
    Profile typedProfile() const;
    void removeProfile();

    void connectToProfile();
    /// With the token if there is one, and else with the password.
    void signIn(const Profile &profile, const QByteArray &token, Admission::TokenKind kind);
    void admit(const Admission &admission);
    static QString describe(const Error &error);

    QList<Profile> m_profiles;
    QListWidget *m_list = new QListWidget;
    Form *m_form = new Form;
    QLineEdit *m_name;
    QLineEdit *m_addresses = lineEdit();
    QLineEdit *m_user = lineEdit();
    QLineEdit *m_password = passwordEdit();
    QComboBox *m_colour;
    QLineEdit *m_certificate;
    QCheckBox *m_staysSignedIn;
    QPushButton *m_connect;
    QPushButton *m_remove;
    Label *m_problem = (new Label({}, Tone::Bad))->wrapping();
    Text m_problemText = fixedText({});
    std::unique_ptr<ApiClient> m_attempt;
};

} // namespace carillon
