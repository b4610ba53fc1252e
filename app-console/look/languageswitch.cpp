#include "languageswitch.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

namespace carillon {

using namespace Qt::StringLiterals;

namespace {

constexpr auto languageKey = "language"_L1;

QString codeOf(const QLocale &locale)
{
    if (locale.language() == QLocale::Chinese)
        return locale.script() == QLocale::TraditionalHanScript ? u"zh_TW"_s : u"zh_CN"_s;
    return locale.language() == QLocale::Russian ? u"ru"_s : u"en"_s;
}

} // namespace

QList<LanguageSwitch::Choice> LanguageSwitch::choices()
{
    return {{"en", "English"}, {"zh_CN", u"简体中文"_s}, {"zh_TW", u"繁體中文"_s}, {"ru", u"Русский"_s}};
}

LanguageSwitch::LanguageSwitch()
{
    load(codeOf(QLocale(QSettings().value(languageKey, QLocale::system().uiLanguages().value(0)).toString())));
}

void LanguageSwitch::choose(const QString &code)
{
    QSettings().setValue(languageKey, code);
    load(code);
}

void LanguageSwitch::load(const QString &code)
{
    m_code = code;
    const QLocale general(code);
    const bool isSystemsOwn = QLocale::system().language() == general.language() && codeOf(QLocale::system()) == code;
    QLocale::setDefault(isSystemsOwn ? QLocale::system() : general);

    QCoreApplication::removeTranslator(&m_ours);
    QCoreApplication::removeTranslator(&m_qts);
    if (m_qts.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qts);
    if (m_ours.load(":/translations/carillon_" + code))
        QCoreApplication::installTranslator(&m_ours);
}

} // namespace carillon
