#include "connectpage.h"

#include "keychain.h"
#include "look/words.h"
#include "version.h"
#include "widgets/filechoice.h"
#include "widgets/question.h"

#include <QUuid>
#include <QVersionNumber>

namespace carillon {

namespace {

/// White text can be read on each.
constexpr std::array<QRgb, 6> profileColours{0x2A66CC, 0x1B7F46, 0xA86400, 0xC9302A, 0x8449C8, 0x66707F};

/// A newer admin serves an older console, but an older one lacks calls.
bool canServe(const QString &adminVersion)
{
    const QVersionNumber theirs = QVersionNumber::fromString(adminVersion);
    const QVersionNumber ours = QVersionNumber::fromString(productVersion());
    return theirs.majorVersion() == ours.majorVersion() && theirs.minorVersion() >= ours.minorVersion();
}

} // namespace

ConnectPage::ConnectPage()
    : m_name(lineEdit(TR("Such as Production")))
    , m_colour(comboBox({TR("Blue"), TR("Green"), TR("Amber"), TR("Red"), TR("Purple"), TR("Grey")}))
    , m_certificate(lineEdit(TR("Only for https:// with your own certificate")))
    , m_staysSignedIn(checkBox({}, TR("Stay signed in")))
    , m_connect(pushButton("connect", TR("Connect")))
    , m_remove(pushButton("removeProfile", TR("Delete profile…")))
{
    for (int index = 0; index < m_colour->count(); ++index)
        m_colour->setItemIcon(index, dotIcon(profileColours[index]));
    m_certificate->addAction(action(this, {"chooseCertificate", TR("Choose a file…"), Symbol::Import},
                                    [this] {
                                        chooseFileToOpen(this, tr("Certificate"), "*.pem *.crt",
                                                         [this](const QString &path) { m_certificate->setText(path); });
                                    }),
                             QLineEdit::TrailingPosition);
    m_form->add("profileName", TR("Name"), m_name);
    m_form->add("colour", TR("Colour"), m_colour);
    m_form->add("addresses", TR("Admin URLs"), m_addresses, TR("One address, or several with commas between them."));
    m_form->add("certificate", TR("Certificate"), m_certificate);
    m_form->add("user", TR("User"), m_user);
    m_form->add("password", TR("Password"), m_password);
    m_form->add("staysSignedIn", {}, m_staysSignedIn,
                TR("Keeps a token in the system's keychain, never the password."));
    m_connect->setDefault(true);
    m_problem->setObjectName("connectProblem");
    m_problem->setMinimumHeight(6 * gap());
    m_problem->setAlignment(Qt::AlignTop);
    named(m_list, "profiles", TR("Profiles"))->setFixedWidth(32 * gap());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(8 * gap()));
    QBoxLayout *sides = row({m_list, grow(column({m_form, m_problem, row({m_remove, grow(), m_connect})}))});
    sides->setSpacing(3 * gap());
    QWidget *box = card(padded(sides, 3));
    box->setFixedWidth(112 * gap());
    QBoxLayout *title = row({logo,
                             flush(column({heading(fixedText("Carillon"), 2),
                                           new Label(TR("Choose a cluster to connect to."), Tone::Muted)})),
                             grow()});
    setLayout(column({grow(), row({grow(), column({title, box}), grow()}), grow({}, 2)}));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int index) {
        showProfile(m_profiles.value(index, {.addresses = "http://127.0.0.1:8080", .user = "admin"}));
    });
    connect(m_list, &QListWidget::activated, m_connect, &QPushButton::click);
    for (const QLineEdit *field : {m_name, m_addresses, m_certificate, m_user, m_password})
        connect(field, &QLineEdit::returnPressed, m_connect, &QPushButton::click);
    connect(m_connect, &QPushButton::clicked, this, &ConnectPage::connectToProfile);
    connect(m_remove, &QPushButton::clicked, this, &ConnectPage::removeProfile);
    listProfiles();
    inEachLanguage(this, [this] {
        m_list->item(m_list->count() - 1)->setText(tr("New profile"));
        m_problem->setText(m_problemText());
    });
}

void ConnectPage::showEvent(QShowEvent *)
{
    if (m_profiles != Profile::saved())
        listProfiles();
    if (m_profiles.isEmpty())
        m_password->setFocus();
    else
        m_list->setFocus();
}

void ConnectPage::listProfiles()
{
    m_profiles = Profile::saved();
    m_list->clear();
    for (const Profile &profile : std::as_const(m_profiles)) {
        auto *item = new QListWidgetItem(dotIcon(profile.colour),
                                         profile.name + QChar::LineSeparator + profile.addresses, m_list);
        item->setSizeHint({1, 6 * gap()});
    }
    new QListWidgetItem(iconOf(Symbol::Add), tr("New profile"), m_list);
    m_list->setCurrentRow(0);
}

void ConnectPage::showProfile(const Profile &profile)
{
    m_attempt.reset();
    m_connect->setEnabled(true);
    m_name->setText(profile.name);
    m_addresses->setText(profile.addresses);
    m_user->setText(profile.user);
    m_certificate->setText(profile.certificateFile);
    m_colour->setCurrentIndex(
        int((std::ranges::find(profileColours, profile.colour.rgb() & RGB_MASK) - profileColours.begin())
            % profileColours.size()));
    m_staysSignedIn->setChecked(profile.staysSignedIn);
    m_password->clear();
    m_remove->setVisible(!profile.id.isEmpty());
    m_form->clearProblem();
    showProblem(fixedText({}));
}

Profile ConnectPage::typedProfile() const
{
    const QString addresses = m_addresses->text().trimmed();
    const QString name = m_name->text().trimmed();
    return {m_profiles.value(m_list->currentRow(), {QUuid::createUuid().toString(QUuid::Id128)}).id,
            name.isEmpty() ? addresses.section(u',', 0, 0).section("://", -1).section(u'/', 0, 0) : name,
            addresses,
            m_user->text().trimmed(),
            profileColours[m_colour->currentIndex()],
            m_certificate->text().trimmed(),
            m_staysSignedIn->isChecked()};
}

void ConnectPage::removeProfile()
{
    const Profile profile = m_profiles[m_list->currentRow()];
    auto *question =
        new Question(this, tr("Delete the profile %1?").arg(profile.name), tr("Delete"), Question::Kind::Destructive);
    question->explain(tr("Its layout, its saved filters and its sign-in go too. Nothing changes on the admin."));
    question->confirm([this, profile] {
        if (profile.staysSignedIn)
            forgetToken(profile);
        profile.remove();
        listProfiles();
    });
}

void ConnectPage::open(const Profile &profile)
{
    listProfiles();
    m_list->setCurrentRow(int(std::ranges::find(m_profiles, profile.id, &Profile::id) - m_profiles.begin()));
    connectToProfile();
}

void ConnectPage::connectWith(const QString &addresses, const QByteArray &token, const QString &certificateFile)
{
    const auto saved = std::ranges::find(m_profiles, addresses, &Profile::addresses);
    Profile profile = saved != m_profiles.end() ? *saved
                                                : Profile{"environment",
                                                          addresses.section(u',', 0, 0).section("://", -1).remove(u'/'),
                                                          addresses,
                                                          {},
                                                          profileColours.back()};
    profile.certificateFile = certificateFile.isEmpty() ? profile.certificateFile : certificateFile;
    m_list->setCurrentRow(int(saved - m_profiles.begin()));
    m_addresses->setText(addresses);
    m_certificate->setText(profile.certificateFile);
    if (!token.isEmpty())
        signIn(profile, token, Admission::TokenKind::Given);
}

void ConnectPage::connectToProfile()
{
    const Profile profile = typedProfile();
    if (!m_password->text().isEmpty()) {
        signIn(profile, {}, Admission::TokenKind::Temporary);
    } else if (!profile.staysSignedIn) {
        m_password->setFocus();
    } else {
        fetchToken(profile, this, [this, profile](const QByteArray &token) {
            if (token.isEmpty())
                m_password->setFocus();
            else if (isVisible() && profile == typedProfile())
                signIn(profile, token, Admission::TokenKind::Kept);
        });
    }
}

void ConnectPage::signIn(const Profile &profile, const QByteArray &token, Admission::TokenKind kind)
{
    m_form->clearProblem();
    showProblem(fixedText({}));
    const Result<QList<QUrl>> admins = parseServerList(profile.addresses);
    const Result<TlsTrust> trust =
        profile.certificateFile.isEmpty() ? TlsTrust() : TlsTrust::fromFile(profile.certificateFile);
    if (!admins || !trust) {
        m_form->showProblem(admins ? trust.error().within("certificate") : admins.error().within("addresses"))
            ->setFocus();
        return;
    }

    const auto finish = [this, token, admission = Admission{profile, *admins, *trust, {}, kind}](
                            const Result<Session> &session) mutable {
        m_connect->setEnabled(true);
        if (session) {
            admission.session = *session;
            admission.session.token = token.isEmpty() ? session->token : QString::fromLatin1(token);
            admit(admission);
        } else if (session.error().code == ErrorCode::Unauthorized) {
            showProblem(token.isEmpty() ? TR("The user name or the password is wrong.")
                                        : TR("The sign-in has ended. Enter your password."));
            m_password->selectAll();
            m_password->setFocus();
        } else {
            showProblem([error = session.error()] { return describe(error); });
        }
    };
    m_connect->setEnabled(false);
    m_attempt = std::make_unique<ApiClient>(*admins, *trust, token);
    if (token.isEmpty())
        m_attempt->signIn({profile.user, m_password->text()}, m_attempt.get(), finish);
    else
        m_attempt->session(m_attempt.get(), finish);
}

void ConnectPage::admit(const Admission &admission)
{
    if (const QString version = admission.session.version; !canServe(version)) {
        showProblem([version] {
            return tr("The admin has version %1, and this console %2. Use a console of the admin's version.")
                .arg(version, productVersion());
        });
        return;
    }
    m_password->clear();
    if (admission.tokenKind != Admission::TokenKind::Given) {
        const Profile before = m_profiles.value(m_list->currentRow());
        if (before.staysSignedIn
            && (!admission.profile.staysSignedIn || before.keychainKey() != admission.profile.keychainKey()))
            forgetToken(before);
        admission.profile.save();
    }
    emit admitted(admission);
}

void ConnectPage::showProblem(const Text &text)
{
    m_problemText = text;
    m_problem->setText(text());
}

QString ConnectPage::describe(const Error &error)
{
    switch (error.code) {
    case ErrorCode::Unreachable:
    case ErrorCode::NoReply:
        return tr("No admin answers at %1 (%2). Check the address, and that the admin is running.")
            .arg(error.subject, error.detail);
    case ErrorCode::Untrusted:
        return tr("The certificate of %1 is not trusted (%2). If it is your own, choose it, or its authority's, above.")
            .arg(error.subject, error.detail);
    default:
        return Words::of(error);
    }
}

} // namespace carillon
