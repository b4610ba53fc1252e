#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>

/// As tr(), for a text that is translated again whenever the language changes.
#define TR(...) ::carillon::Text([] { return tr(__VA_ARGS__); })

namespace carillon {

using Text = std::function<QString()>;

/// For what reads the same in any language.
inline Text fixedText(const QString &text)
{
    return [text] { return text; };
}

/// Calls `react` whenever the widget gets an event of this type.
void onEvent(QWidget *widget, QEvent::Type type, const std::function<void()> &react);
/// Calls `apply` now, and again after each change of language.
void inEachLanguage(QWidget *widget, const std::function<void()> &apply);
/// Calls `apply` now, and again after each change of theme.
void inEachTheme(QWidget *widget, const std::function<void()> &apply);

/// Qt reads a tooltip as markup if it looks like any. This one never is.
QString plainToolTip(const QString &text);
/// For a menu, tab or button, which would take an ampersand for a mnemonic.
QString withoutMnemonics(QString text);

} // namespace carillon
