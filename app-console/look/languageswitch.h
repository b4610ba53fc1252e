#pragma once

#include <QTranslator>

namespace carillon {

/// Translates the application, Qt's own strings included. It starts with the user's choice, or else the system's.
class LanguageSwitch
{
public:
    struct Choice
    {
        QString code;
        QString ownName;
    };
    static QList<Choice> choices();

    LanguageSwitch();

    const QString &code() const { return m_code; }
    /// Takes effect at once, and is remembered.
    void choose(const QString &code);

private:
    void load(const QString &code);

    QString m_code;
    QTranslator m_ours;
    QTranslator m_qts;
};

} // namespace carillon
