#pragma once

#include "enumnames.h"

#include <QColor>
#include <QFont>
#include <QPalette>

namespace carillon {

enum class Theme { System, Light, Dark };
template<>
inline constexpr auto enumNames<Theme> = std::to_array<const char *>({"system", "light", "dark"});

/// What a colour means. Each has a contrast of at least 4.5 to 1 as text on the theme's backgrounds.
enum class Tone { Plain, Muted, Accent, Good, Bad, Doubtful, Special };

QColor colourOf(Tone tone);
/// For the background of what has this tone.
QColor tintOf(Tone tone, double strength = 0.14);
/// Of borders and rules.
QColor lineColour();

QFont fixedFont();
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// Styles the application. It has to be made before anything else changes the palette, which tells the system's choice.
class ThemeSwitch
{
public:
    ThemeSwitch();

    Theme theme() const { return m_theme; }
    /// Takes effect at once, and is remembered.
    void choose(Theme theme);

private:
    bool m_isSystemDark;
    Theme m_theme = Theme::System;
};

} // namespace carillon
