#pragma once

#include "apiclient.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace carillon {

struct Connection
{
    QList<QUrl> admins;
    TlsTrust trust;
    QByteArray token;
    QString user;
    bool isOwnToken = false; ///< It came from signing in here, so signing out ends it.
};

class SignInPage : public QWidget
{
    Q_OBJECT

public:
    SignInPage();

    /// An empty address stands for the one that was used last. With a token it signs in at once.
    void offer(const QString &address, const QByteArray &token);
    void showProblem(const QString &text);

signals:
    void signedIn(const carillon::Connection &connection);

private:
    void signIn(const QByteArray &token);
    static QString describe(const Error &error);

    QLineEdit *m_address;
    QLineEdit *m_authorities;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QLabel *m_problem;
    QPushButton *m_button;
    std::unique_ptr<ApiClient> m_api;
};

} // namespace carillon
