#include "signinpage.h"

#include "widgets.h"

#include <QFormLayout>
#include <QSettings>

namespace carillon {

namespace {

constexpr auto addressKey = "signIn/address"_L1;
constexpr auto authoritiesKey = "signIn/authorities"_L1;
constexpr auto userKey = "signIn/user"_L1;

} // namespace

SignInPage::SignInPage()
    : m_address(new QLineEdit(QSettings().value(addressKey, u"http://127.0.0.1:8080"_s).toString()))
    , m_authorities(
          new QLineEdit(qEnvironmentVariable("CARILLON_TLS_CA", QSettings().value(authoritiesKey).toString())))
    , m_user(new QLineEdit(QSettings().value(userKey, u"admin"_s).toString()))
    , m_password(new QLineEdit)
    , m_problem(plainLabel())
    , m_button(new QPushButton(tr("Sign in")))
{
    identify(*m_address, "address", tr("Admin address"));
    identify(*m_authorities, "authorities", tr("CA file"));
    m_authorities->setPlaceholderText(tr("Only for https:// with your own authority"));
    identify(*m_user, "user", tr("User"));
    identify(*m_password, "password", tr("Password"));
    m_problem->setObjectName("signInProblem");
    m_problem->setWordWrap(true);
    m_problem->setAlignment(Qt::AlignTop);
    m_problem->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_password->setEchoMode(QLineEdit::Password);
    m_button->setDefault(true);
    setFocusProxy(m_password);

    QLabel *title = heading(tr("Carillon"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2);
    title->setFont(large);

    auto *card = new QWidget;
    card->setFixedWidth(60 * fontMetrics().averageCharWidth());
    auto *form = new QFormLayout(card);
    form->addRow(title);
    form->addRow(tr("&Admin:"), m_address);
    form->addRow(tr("&CA file:"), m_authorities);
    form->addRow(tr("&User:"), m_user);
    form->addRow(tr("&Password:"), m_password);
    form->addRow(nullptr, m_button);
    form->addRow(m_problem);
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);

    connect(m_button, &QPushButton::clicked, this, [this] { signIn({}); });
    for (const QLineEdit *field : {m_address, m_authorities, m_user, m_password})
        connect(field, &QLineEdit::returnPressed, m_button, &QPushButton::click);
}

void SignInPage::offer(const QString &address, const QByteArray &token)
{
    if (!address.isEmpty())
        m_address->setText(address);
    else if (!token.isEmpty())
        m_address->setText("http://127.0.0.1:8080"); // The token is not for whichever admin was used last.
    if (!token.isEmpty())
        signIn(token);
}

void SignInPage::showProblem(const QString &text)
{
    m_problem->setText(text);
}

void SignInPage::signIn(const QByteArray &token)
{
    const Result<QList<QUrl>> admins = parseServerList(m_address->text());
    const QString authorities = m_authorities->text().trimmed();
    const Result<TlsTrust> trust = !admins ? admins.error()
        : authorities.isEmpty()            ? Result<TlsTrust>(TlsTrust())
                                           : TlsTrust::fromFile(authorities);
    showProblem(trust ? QString() : trust.error().text());
    if (!trust)
        return;

    const auto finish = [this, admins = *admins, trust = *trust, token](const Result<Session> &session) {
        m_button->setEnabled(true);
        if (!session) {
            showProblem(describe(session.error()));
            return;
        }
        m_password->clear();
        QSettings().setValue(addressKey, m_address->text());
        QSettings().setValue(authoritiesKey, m_authorities->text());
        QSettings().setValue(userKey, session->user);
        emit signedIn(
            {admins, trust, token.isEmpty() ? session->token.toLatin1() : token, session->user, token.isEmpty()});
    };
    m_button->setEnabled(false);
    m_api = std::make_unique<ApiClient>(*admins, *trust, token);
    if (token.isEmpty())
        m_api->signIn({m_user->text().trimmed(), m_password->text()}, this, finish);
    else
        m_api->session(this, finish);
}

QString SignInPage::describe(const Error &error)
{
    if (error.code == ErrorCode::Unreachable || error.code == ErrorCode::NoReply)
        return tr("Cannot reach an admin at %1: %2.").arg(error.subject, error.detail);
    return tr("Cannot sign in: %1.").arg(error.text());
}

} // namespace carillon
